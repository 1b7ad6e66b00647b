package grade

import (
	"cmp"
	"fmt"
	"maps"
	"slices"

	"github.com/curling/curling/internal/words"
)

// labelsFor decides the layout once, for the whole download, and reads every entry by it.
// An entry that does not follow that layout is read as plain. The book may be nil.
func labelsFor(entries []entry, layout Layout, book *Gradebook) (labels []label, err error) {
	var canvas map[int]label
	switch isMoodle := slices.ContainsFunc(entries, func(e entry) bool { return moodleLabel(e) != nil }); {
	case layout == Auto && isMoodle:
		layout = Moodle
	case layout == Canvas || layout == Auto && (book == nil || book.layout == Canvas):
		canvas, err = readAsCanvas(entries, layout == Canvas, book)
	}
	for i, e := range entries {
		l := cmp.Or(canvas[i], plainLabel(e))
		if m := moodleLabel(e); m != nil && layout == Moodle {
			l = *m
		}
		labels = append(labels, l)
	}
	return labels, err
}

// readAsCanvas returns the labels of the entries that are Canvas's, by index, or nil if the
// download is not from Canvas. There an id has one name, and an attachment's id is used once.
func readAsCanvas(entries []entry, certain bool, book *Gradebook) (map[int]label, error) {
	readings := map[int][]label{}
	var sure []label
	var strays []string
	for i, e := range entries {
		switch labels := canvasLabels(e); {
		case labels != nil:
			readings[i] = labels
			if len(labels) == 1 {
				sure = append(sure, labels[0])
			}
		case !e.isTeachers():
			strays = append(strays, e.name)
		}
	}
	chosen, confirmed := map[int]label{}, false
	var doubt error
	for _, i := range slices.Sorted(maps.Keys(readings)) {
		labels := likeliest(readings[i], sure, book)
		if len(labels) > 1 {
			const sentence = "%s may be from the user %s or %s; give a --gradebook that has only one of them, rename the file, or give --layout plain"
			doubt = cmp.Or(doubt, fmt.Errorf(sentence, words.Printable(entries[i].name), labels[0].id, labels[1].id))
		}
		if slices.ContainsFunc(slices.Collect(maps.Values(chosen)), labels[0].clashesWith) && !certain && len(labels) == 1 {
			return nil, nil
		}
		chosen[i], confirmed = labels[0], confirmed || book.canvasName(labels[0].id) != ""
	}
	switch {
	case certain || confirmed || strays == nil && book == nil:
		return chosen, doubt
	case book != nil || len(strays) >= len(chosen):
		return nil, nil
	}
	return nil, fmt.Errorf("most files are named as Canvas names them, but %s is not; give --layout canvas or --layout plain", words.Printable(strays[0]))
}

func (l label) clashesWith(other label) bool {
	return l.id == other.id && l.name != other.name || l.attachment != "" && l.attachment == other.attachment
}

// likeliest narrows the readings of one name by each test that any of them passes.
func likeliest(labels, sure []label, book *Gradebook) []label {
	for _, test := range []func(label) bool{
		func(l label) bool { return !slices.ContainsFunc(sure, l.clashesWith) },
		func(l label) bool { return book.canvasName(l.id) != "" },
		func(l label) bool { return isSamePerson(book.canvasName(l.id), l.name) },
		func(l label) bool { // the attachments of one assignment have ids of much the same size
			return slices.ContainsFunc(sure, func(other label) bool { return len(other.attachment) == len(l.attachment) })
		},
	} {
		if left := slices.DeleteFunc(slices.Clone(labels), func(l label) bool { return !test(l) }); len(left) > 0 {
			labels = left
		}
	}
	return labels
}
