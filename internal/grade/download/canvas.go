package download

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/words"
)

// Canvas's names are a word and two numbers, as a file of anybody's may be called. So they
// are taken for Canvas's only if something confirms it: the user, the gradebook, or each other.

const askForLayout = "give --layout canvas or --layout plain"

// anonymous stands for every name while an assignment is marked anonymously.
const anonymous = "anon"

// readAsCanvas returns the labels of the entries that are Canvas's, by index. It returns none if
// the download is not from Canvas, and an error that asks if it may be.
func readAsCanvas(entries []entry, options Options) (map[int]label, error) {
	readings := make([][]label, len(entries))
	for i, e := range entries {
		readings[i] = Canvas.readings(e)
	}
	if options.Layout != Canvas {
		confirm := confirmedByEachOther
		if options.CanvasNames != nil {
			confirm = options.confirmedByGradebook
		}
		if isCanvas, err := confirm(entries, readings); !isCanvas {
			return nil, err
		}
	}
	uses := countUses(readings)
	chosen := map[int]label{}
	names := map[string]string{} // by id
	for i, e := range entries {
		if readings[i] == nil {
			continue
		}
		l, err := options.onlyReading(e, readings[i], uses)
		if err != nil {
			return nil, err
		}
		if other, seen := names[l.id]; seen && other != l.name && options.Layout != Canvas {
			const sentence = "%s has Canvas's id %s, which another file has with the name %s: one student or two? %s"
			return nil, fmt.Errorf(sentence, words.Printable(e.name), l.id, words.Printable(other), askForLayout)
		}
		names[l.id] = l.name
		l.isGroup = options.hasRow(l) && !options.isRowsOwn(l)
		chosen[i] = l
	}
	return chosen, nil
}

// confirmedByGradebook looks for a file with both the id and the name of a row. In a group assignment
// a file has the group's name and one member's id, so there it takes several with ids of the sheet.
func (o Options) confirmedByGradebook(entries []entry, readings [][]label) (bool, error) {
	all := slices.Concat(readings...)
	isAnonymous := func(l label) bool { return l.name == anonymous }
	if slices.ContainsFunc(all, o.isRowsOwn) || slices.ContainsFunc(all, isAnonymous) {
		return true, nil
	}
	groups := map[string]string{} // their names, by id
	for _, l := range all {
		if o.hasRow(l) {
			groups[l.id] = l.name
		}
	}
	if names := slices.Compact(slices.Sorted(maps.Values(groups))); len(names) > 1 {
		return confirmedByEachOther(entries, readings)
	}
	for i, labels := range readings {
		if at := slices.IndexFunc(labels, o.hasRow); at >= 0 {
			id := labels[at].id
			const sentence = "%s may be from the group of Canvas's user %s, who is %s, or be a plain file's name; %s"
			return false, fmt.Errorf(sentence,
				words.Printable(entries[i].name), id, words.Printable(o.CanvasNames[id]), askForLayout)
		}
	}
	return false, nil
}

// confirmedByEachOther is for a download with no gradebook. In one from Canvas, an id has
// one name, and an attachment's id is used once.
func confirmedByEachOther(entries []entry, readings [][]label) (bool, error) {
	var labels []label
	var strays []string
	for i, e := range entries {
		if readings[i] != nil {
			labels = append(labels, readings[i][0])
		} else if !e.isNoProgram() {
			strays = append(strays, e.name)
		}
	}
	if clash(labels) && !slices.ContainsFunc(readings, hasSeveral) {
		return false, nil
	}
	names, ids := map[string]bool{}, map[string]bool{}
	for _, l := range labels {
		names[l.name], ids[l.id] = true, true
	}
	switch {
	case len(strays) >= len(labels):
		return false, nil
	case strays != nil:
		const sentence = "most files are named as Canvas names them, but %s is not; %s"
		return false, fmt.Errorf(sentence, words.Printable(strays[0]), askForLayout)
	case len(names) == 1 && !names[anonymous] && len(ids) < len(labels):
		const sentence = "the files that begin with %s_ may be from Canvas, and then several are one student's, " +
			"or each may be another student's; %s"
		return false, fmt.Errorf(sentence, words.Printable(labels[0].name), askForLayout)
	}
	return true, nil
}

func hasSeveral(readings []label) bool { return len(readings) > 1 }

// clash reports whether an id has two names, or an attachment's id is used twice.
func clash(labels []label) bool {
	names := map[string]string{} // by id
	attachments := map[string]bool{}
	for _, l := range labels {
		if name, seen := names[l.id]; seen && name != l.name || attachments[l.attachment] {
			return true
		}
		names[l.id] = l.name
		attachments[l.attachment] = l.attachment != ""
	}
	return false
}

// uses say what all the entries of a download make of each id.
type uses struct {
	entries map[string]int     // that have a reading with the id
	sure    map[[2]string]bool // the id and the name of each entry that has one reading only
}

func countUses(all [][]label) uses {
	u := uses{entries: map[string]int{}, sure: map[[2]string]bool{}}
	for _, readings := range all {
		for i, l := range readings {
			if !slices.ContainsFunc(readings[:i], func(earlier label) bool { return earlier.id == l.id }) {
				u.entries[l.id]++
			}
		}
		if len(readings) == 1 {
			u.sure[[2]string{readings[0].id, readings[0].name}] = true
		}
	}
	return u
}

// onlyReading picks among an entry's readings. There are several if the name
// of the student may end in a number, or that of the file begin with one.
func (o Options) onlyReading(e entry, readings []label, u uses) (label, error) {
	if len(readings) == 1 {
		return readings[0], nil
	}
	isConfirmed := o.isRowsOwn
	if o.CanvasNames == nil {
		isConfirmed = func(l label) bool { return u.sure[[2]string{l.id, l.name}] }
	}
	confirmed := slices.DeleteFunc(slices.Clone(readings), func(l label) bool { return !isConfirmed(l) })
	if len(confirmed) == 1 {
		return confirmed[0], nil
	}
	// If no reading has a row, or joins another file, they all come to the same.
	if !slices.ContainsFunc(readings, o.hasRow) && u.entries[readings[0].id] == 1 {
		return readings[0], nil
	}
	const sentence = "%s may be from Canvas's user %s or %s; " +
		"give a --gradebook with that student's name, rename the file, or give --layout plain"
	return label{}, fmt.Errorf(sentence, words.Printable(e.name), readings[0].id, readings[1].id)
}

func (o Options) hasRow(l label) bool {
	_, found := o.CanvasNames[l.id]
	return found && l.name != anonymous
}

// isRowsOwn reports whether a row has the label's id, and a name that Canvas would have written so.
// Its versions differ in the punctuation that they keep, and in dropping accents or whole letters.
func (o Options) isRowsOwn(l label) bool {
	name, found := o.CanvasNames[l.id]
	if !found {
		return false
	}
	spellings := []string{lettersOf(name), asciiOf(name), asciiOf(norm.NFD.String(name))}
	return slices.Contains(spellings, lettersOf(l.name))
}

// lettersOf returns a name's letters and digits, in lower case.
func lettersOf(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFC.String(name))
}

func asciiOf(name string) string {
	return lettersOf(strings.Map(func(r rune) rune {
		if r > unicode.MaxASCII {
			return -1
		}
		return r
	}, name))
}

// sentAgain matches what Canvas adds to the name of a file that is sent again.
var sentAgain = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`-(?:[1-7]|[[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12})(\.[^.]+)$`)
})

// withFirstNames returns a Canvas student's files under the names that they gave them.
func withFirstNames(sent []item) []item {
	items := slices.Clone(sent)
	for i, it := range sent {
		first := sentAgain().ReplaceAllString(it.name, "$1")
		if slices.ContainsFunc(items, func(other item) bool { return other.name == first }) {
			continue
		}
		if language.IsHeader(it.name) { // it may be included under either name
			items = append(items, it)
		}
		items[i].name = first
	}
	return items
}
