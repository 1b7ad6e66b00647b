package grade

import (
	"path"
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/unicode/norm"

	"github.com/curling/curling/internal/run/language"
)

// A Layout says how the names in a download tell who sent what.
type Layout string

// The layouts. Auto stands for the one that the names agree with.
const (
	Auto   Layout = "auto"
	Plain  Layout = "plain"
	Moodle Layout = "moodle"
	Canvas Layout = "canvas"
)

// A label is a reading of an entry's name.
type label struct {
	layout     Layout
	name, id   string
	attachment string // Canvas's id for the file
	file       string // the name that the student gave it; "" for a folder
	prefix     string // with which the name of a feedback file must begin
	late       bool
}

type patterns struct{ moodle, anonymous, sentAgain, id *regexp.Regexp }

// The forms follow Moodle's downloader.php, and Canvas's content_zipper.rb.
var forms = sync.OnceValue(func() patterns {
	return patterns{
		moodle:    regexp.MustCompile(`^((.*?)_(\d*)_assignsubmission_)[a-z]+(?:_(.*))?$`),
		anonymous: regexp.MustCompile(`^((LATE_)?anon_([[:alnum:]]+)_(?:(\d+)_)?)(.+)$`),
		sentAgain: regexp.MustCompile(`-(?:[1-7]|[[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12})(\.[^.]+)$`),
		id:        regexp.MustCompile(`_\d+_`),
	}
})

func moodleLabel(e entry) *label {
	m := forms().moodle.FindStringSubmatch(e.name)
	if m == nil {
		return nil
	}
	return &label{layout: Moodle, name: m[2], id: m[3], file: m[4], prefix: m[1] + "file_/"}
}

func isDigits(text string) bool { return text != "" && strings.Trim(text, "0123456789") == "" }

// canvasLabels returns each way to read a name as Canvas's. There are two if the name
// of the student may end in a number, or that of the file begin with one.
func canvasLabels(e entry) (labels []label) {
	if e.isFolder {
		return nil
	}
	if m := forms().anonymous.FindStringSubmatch(e.name); m != nil {
		return []label{{Canvas, "anon", m[3], m[4], m[5], m[1], m[2] != ""}}
	}
	parts := strings.Split(e.name, "_")
	first := 1 + slices.IndexFunc(parts[1:], isDigits)
	for at := first; first > 0 && at <= first+2 && at+1 < len(parts); at++ {
		l := label{layout: Canvas, id: parts[at], file: strings.Join(parts[at+1:], "_")}
		l.name, l.late = strings.CutSuffix(strings.Join(parts[:at], "_"), "_LATE")
		if isDigits(parts[at+1]) && at+2 < len(parts) {
			l.attachment, l.file = parts[at+1], strings.Join(parts[at+2:], "_")
		}
		l.prefix = strings.TrimSuffix(e.name, l.file)
		if !isDigits(l.id) || l.attachment == "" && l.file != "text.html" && l.file != "link.html" {
			continue
		}
		if l.late { // that word can stand only before the id
			return []label{l}
		}
		if at <= first+1 {
			labels = append(labels, l)
		}
	}
	return labels
}

func plainLabel(e entry) label {
	if e.isFolder {
		return label{layout: Plain, name: e.name}
	}
	name := stem(e.name)
	if ending := archiveEnding(e.name); ending != "" {
		name = e.name[:len(e.name)-len(ending)]
	} else if language.Of(e.name) == nil && language.Of(name) != nil { // as in ann.c.txt
		name = stem(name)
	}
	return label{layout: Plain, name: name, file: e.name}
}

func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// firstName undoes what Canvas adds to the name of a file that is sent again.
func firstName(file string) string { return forms().sentAgain.ReplaceAllString(file, "$1") }

// isTeachers reports whether a loose file beside the students' looks like notes or data.
func (e entry) isTeachers() bool {
	ending := strings.ToLower(path.Ext(e.name))
	isNotes := language.IsHeader(e.name) || strings.Contains(" .txt .md .csv .xlsx .in .out .ans .html .db .ini .sh  ", " "+ending+" ")
	return !e.isFolder && isNotes && language.Of(stem(e.name)) == nil
}

// nameText returns a name as UTF-8. One that is not is taken for Shift-JIS, unless that
// fails or swallows part of an id, or all its odd bytes are letters in Windows-1252.
func nameText(name string) string {
	if utf8.ValidString(name) {
		return name
	}
	japanese, ids := language.ValidText(name), forms().id
	isLatin := !slices.ContainsFunc([]byte(name), func(b byte) bool { return b >= 0x80 && b < 0xC0 })
	if !isLatin && !strings.ContainsRune(japanese, utf8.RuneError) && ids.FindString(japanese) == ids.FindString(name) {
		return japanese
	}
	latin, _ := charmap.Windows1252.NewDecoder().String(name) // it takes every byte
	return latin
}

// letters returns what is left of a name however a site cleans it for a file: its letters
// and digits in order, in lower case, and with no accents.
func letters(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToLower(r)
		}
		return -1
	}, norm.NFD.String(nameText(name)))
}

// isSamePerson allows for the family name standing first or last.
func isSamePerson(a, b string) bool {
	return slices.Equal(slices.Sorted(slices.Values([]rune(letters(a)))), slices.Sorted(slices.Values([]rune(letters(b)))))
}
