package grade

import (
	"path"
	"regexp"
	"strings"
	"sync"

	"github.com/curling/curling/internal/judge/language"
)

// A label is what an entry's name at the top of a download says.
type label struct {
	name, id string
	file     string // the name that the student gave it; "" for a folder
	system   system
}

type system int

const (
	plain system = iota
	moodle
	canvas
)

type patterns struct{ moodle, canvas, anonymous, sentAgain *regexp.Regexp }

// The forms follow Moodle's downloader.php, and Canvas's content_zipper.rb.
var forms = sync.OnceValue(func() patterns {
	return patterns{
		moodle:    regexp.MustCompile(`^(.*?)_(\d+)_assignsubmission_[a-z]+(?:_(.*))?$`),
		canvas:    regexp.MustCompile(`^(.*?)(?:_LATE)?_(\d+)_(?:\d+_(.+)|((?:text|link)\.html))$`),
		anonymous: regexp.MustCompile(`^(?:LATE_)?(anon)_([[:alnum:]]+)_(?:\d+_)?(.+)$`),
		sentAgain: regexp.MustCompile(`-(?:[1-7]|[[:xdigit:]]{8}(?:-[[:xdigit:]]{4}){3}-[[:xdigit:]]{12})(\.[^.]+)$`),
	}
})

func labelOf(entry string, isFolder bool) label {
	if m := forms().moodle.FindStringSubmatch(entry); m != nil {
		return label{m[1], m[2], m[3], moodle}
	}
	if isFolder {
		return label{name: entry}
	}
	if m := forms().anonymous.FindStringSubmatch(entry); m != nil {
		return label{m[1], m[2], m[3], canvas}
	}
	if m := forms().canvas.FindStringSubmatch(entry); m != nil {
		return label{m[1], m[2], m[3] + m[4], canvas}
	}
	name, _, _ := strings.Cut(entry, ".")
	if language.Of(entry) != nil || isZip(entry) || language.Of(stem(entry)) == nil {
		name = stem(entry)
	}
	return label{name: name, file: entry}
}

func stem(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

func isZip(name string) bool { return strings.EqualFold(path.Ext(name), ".zip") }

// firstName undoes what Canvas adds to the name of a file that is sent again.
func firstName(file string) string { return forms().sentAgain.ReplaceAllString(file, "$1") }

// isTeachers reports whether a loose file beside the students' looks like notes or data.
func isTeachers(entry string) bool {
	ending := strings.ToLower(path.Ext(entry))
	return language.Of(stem(entry)) == nil && (language.IsHeader(entry) || strings.Contains(" .txt .md .csv .xlsx .in .out .ans .html .db .ini .sh  ", " "+ending+" "))
}
