package trial

import (
	"bytes"
	"fmt"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/curling/curling/internal/words"
)

// notANumber stands for a word in the place of an answer.
const notANumber = math.MinInt

// readings are the ways in which answers may stand among prompts and labels, the strictest
// first. The first group of each match is an answer.
var readings = sync.OnceValue(func() []*regexp.Regexp {
	return []*regexp.Regexp{
		regexp.MustCompile(`(?m)^[ \t]*(-?\d+)[ \t\r]*$`),   // a line that is one number
		regexp.MustCompile(`(?m)(-?\d+)(?:\.0+)?[^\d\n]*$`), // a line's last number, as in "Case 1: 3"
		regexp.MustCompile(`(\S+)`),                         // every word
	}
})

// readAnswers returns the reading of the output that has the most right answers. A
// reading may have one answer too many, for the 0 0 or from a last prompt, and no more.
func (t *Trial) readAnswers() (best []int) {
	output := t.Output
	if t.WasStopped() || t.Killer != "" { // its last line may be cut off
		output = output[:bytes.LastIndexByte(output, '\n')+1]
	}
	boards := len(t.Expected)
	mostRight := -1
	for _, reading := range readings() {
		matches := reading.FindAllSubmatch(output, boards+2)
		if len(matches) > boards+1 {
			continue
		}
		answers := make([]int, min(len(matches), boards))
		right := 0
		for i := range answers {
			answers[i] = numberIn(string(matches[i][1]))
			if answers[i] == t.Expected[i] {
				right++
			}
		}
		// Only if most answers before it are right does that show the extra one to be the last.
		isExtraInDoubt := len(matches) > boards && right <= boards/2
		// Of two readings that are as right, the stricter wins, unless only the other answers every board.
		winsTie := len(matches) == boards && len(best) < boards && t.Succeeded()
		isBetter := right > mostRight || right == mostRight && winsTie
		if isBetter && !isExtraInDoubt {
			best, mostRight = answers, right
		}
	}
	return best
}

func numberIn(word string) int {
	n, err := strconv.Atoi(word)
	if err != nil {
		return notANumber
	}
	return n
}

func asWords(answers []int) (words []string) {
	for _, answer := range answers {
		words = append(words, strconv.Itoa(answer))
	}
	return words
}

// judgeForm holds the output to the contest's form, which is one plain number a line.
// It guesses at a cause only where the output itself shows it.
func (t *Trial) judgeForm() (Verdict, string) {
	got, want := len(t.Actual), len(t.Expected)
	boards := words.Count(want, "board")
	stray := slices.IndexFunc(t.Actual, func(word string) bool { return strconv.Itoa(numberIn(word)) != word })
	switch {
	case got == 0:
		return Malformed, "there is no output at all"
	case stray >= 0:
		return Malformed, t.describeStray(stray)
	case got == want+1 && t.FirstWrong() < 0:
		const sentence = "too many numbers: %d for %s, with the extra one last; is 0 0 taken for a board?"
		return Malformed, fmt.Sprintf(sentence, got, boards)
	case got > want && t.holdsTheAnswers():
		return Malformed, fmt.Sprintf("too many numbers: %d for %s; is a debug print left in?", got, boards)
	case got > want:
		return Malformed, fmt.Sprintf("too many numbers: %d for %s", got, boards)
	case got < want:
		return Malformed, fmt.Sprintf("too few lines: %d for %s", got, boards)
	case t.sharesALine():
		return Malformed, "several answers stand on one line, but the contest wants one a line"
	}
	return NoFault, ""
}

// describeStray words the output's word with that index, which is no plain number.
func (t *Trial) describeStray(index int) string {
	word := t.Actual[index]
	got, want := len(t.Actual), len(t.Expected)
	switch {
	case numberIn(word) != notANumber:
		return fmt.Sprintf("it prints %.40q, where the contest wants plain %d", word, numberIn(word))
	case got == want && t.Expected[index] == -1:
		return fmt.Sprintf("it prints %.40q for a board with no route, where the contest wants -1", word)
	case got > want && t.holdsTheAnswers():
		return fmt.Sprintf("%.40q is not an answer; is a prompt, a label or a debug print left in?", word)
	}
	return fmt.Sprintf("%.40q is not an answer: each line must be one whole number", word)
}

func (t *Trial) sharesALine() bool {
	for line := range strings.Lines(string(t.Output)) {
		if len(strings.Fields(line)) > 1 {
			return true
		}
	}
	return false
}

// holdsTheAnswers reports whether they all stand among the output's words, in order.
func (t *Trial) holdsTheAnswers() bool {
	rest := t.Expected
	for _, word := range t.Actual {
		if len(rest) > 0 && word == strconv.Itoa(rest[0]) {
			rest = rest[1:]
		}
	}
	return len(rest) == 0
}
