// Package worksheet writes boards as one page to print: the rules, the boards
// without their routes, and then the answers on sheets of their own.
package worksheet

import (
	"bufio"
	"cmp"
	_ "embed"
	"fmt"
	"html"
	"io"
	"slices"
	"strings"
	"unicode"

	"github.com/curling/curling"
	"github.com/curling/curling/internal/words"
)

// head is the page up to its first board.
//
//go:embed head.html
var head string

// An Exercise is a level and its answer.
type Exercise struct {
	curling.Level
	Number int
	Result curling.Result
}

// MostBoards is the most that a worksheet holds.
const MostBoards = 1000

// A board with a side over largestSmall has a sheet to itself. Others share one.
const largestSmall, smallOnASheet = 14, 6

// sheets deals the exercises out to the sides of paper that they take. We do that, and
// not the browser, because the answers must begin on an odd side.
func sheets(exercises []Exercise) (all [][]Exercise) {
	for _, e := range exercises {
		if last := len(all) - 1; last >= 0 && !e.isLarge() && !all[last][0].isLarge() && len(all[last]) < smallOnASheet {
			all[last] = append(all[last], e)
		} else {
			all = append(all, []Exercise{e})
		}
	}
	return all
}

func (e *Exercise) isLarge() bool { return max(e.Board.Width(), e.Board.Height()) > largestSmall }

// Write writes the page. The results are those under the given limit.
func Write(w io.Writer, title string, exercises []Exercise, limit int) error {
	if len(exercises) > MostBoards {
		return fmt.Errorf("a worksheet holds at most %d boards", MostBoards)
	}
	out := bufio.NewWriter(w) // it keeps the first error for Flush
	title = html.EscapeString(words.Printable(cmp.Or(title, "Curling 2.0")))
	fmt.Fprint(out, strings.ReplaceAll(head, "{{title}}", title))
	sides := sheets(exercises)
	err := writeSides(out, sides, func(e Exercise) (curling.Scene, string) {
		return curling.Result{}.Scene(e.Board, 0), fmt.Sprintf(`<p class="blank">Your route (%s):</p>`, e.best(limit))
	})
	if err != nil {
		return err
	}
	if len(sides)%2 == 1 {
		fmt.Fprint(out, "</section>\n<section class=\"spacer\"><p>This side is left empty, so that the answers begin on a fresh sheet.</p>\n")
	}
	fmt.Fprintf(out, "</section>\n<section class=\"answers\">\n<h1>Answers: %s</h1>\n", title)
	err = writeSides(out, sides, func(e Exercise) (curling.Scene, string) {
		return e.Result.Scene(e.Board, limit), fmt.Sprintf(`<p class="route">%s (%s)</p>`, inFives(string(e.Result.Route)), e.best(limit))
	})
	if err != nil {
		return err
	}
	fmt.Fprint(out, "</section>\n</body>\n</html>\n")
	return out.Flush()
}

// writeSides writes each board as content gives it: a scene, and some HTML under it.
func writeSides(w io.Writer, sides [][]Exercise, content func(Exercise) (curling.Scene, string)) error {
	for i, side := range sides {
		if i > 0 {
			fmt.Fprint(w, "</section>\n<section>\n")
		}
		for _, e := range side {
			class := "small"
			if e.isLarge() {
				class = "large"
			}
			scene, under := content(e)
			scene.Caption = ""
			fmt.Fprintf(w, "<figure class=%q><figcaption>%s</figcaption>\n", class, html.EscapeString(e.caption()))
			if err := curling.WriteSVG(w, curling.SVGOptions{}, scene); err != nil {
				return err
			}
			fmt.Fprintf(w, "%s</figure>\n", under)
		}
	}
	return nil
}

// caption numbers the board, unless its title does.
func (e *Exercise) caption() string {
	title := words.Printable(e.Title)
	if slices.Contains(strings.FieldsFunc(title, func(r rune) bool { return !unicode.IsDigit(r) }), fmt.Sprint(e.Number)) {
		return title
	}
	return fmt.Sprintf("%d. %s", e.Number, title)
}

func (e *Exercise) best(limit int) string {
	if e.Result.Status == curling.Solved {
		return "best: " + words.Count(e.Result.Throws, "throw")
	}
	return e.Result.Scene(e.Board, limit).Caption
}

// inFives groups a route's letters, to make them easy to count.
func inFives(route string) string {
	var groups []string
	for ; len(route) > 5; route = route[5:] {
		groups = append(groups, route[:5])
	}
	return strings.Join(append(groups, route), " ")
}
