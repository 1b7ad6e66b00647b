package download

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/curling/curling/internal/run/language"
)

// A Layout says how the names in a download tell who sent what.
type Layout string

// The layouts. Auto stands for the one that the names follow.
const (
	Auto        Layout = "auto"
	Plain       Layout = "plain"
	Moodle      Layout = "moodle"
	Canvas      Layout = "canvas"
	Blackboard  Layout = "blackboard"
	Brightspace Layout = "brightspace"
)

// A Column is a part of a gradebook that a name is matched with.
type Column int

// The columns.
const (
	IDColumn      Column = iota // the site's id for a person
	GroupColumn                 // the name of a person's group
	PersonColumns               // all that stand before the marks
)

// A form is how a layout names its entries. The patterns have these named groups:
//
//	name, id    the person or the group
//	late        not empty for late work
//	attempt     when it was handed in
//	attachment  the site's id for the file
//	file        the name that the student gave it
//	prefix      with which the name of a feedback file must begin
type form struct {
	patterns  []string // an entry has a reading for each that it matches
	columns   []Column // none if the site's gradebook is not filled in
	onlyFiles bool     // the site makes no folders
}

// Moodle's form follows its downloader.php, and Canvas's its content_zipper.rb. The others
// have no specification, and follow public examples.
var forms = map[Layout]form{
	Plain: {columns: []Column{PersonColumns}},
	Moodle: {
		patterns: []string{
			`^(?P<prefix>(?P<name>.*?)_(?:(?P<id>\d*)_)?assignsubmission_)[a-z]+(?:_(?P<file>.*))?$`,
		},
		columns: []Column{IDColumn, GroupColumn},
	},
	Canvas: {
		patterns: []string{
			`^(?P<prefix>(?P<late>LATE_)?(?P<name>anon)_(?P<id>[[:alnum:]]+)_(?P<attachment>\d+)_)(?P<file>.+)$`,
			`^(?P<late>LATE_)?(?P<name>anon)_(?P<id>[[:alnum:]]+)_` + canvasTypedText,
			`^(?P<prefix>(?P<name>.*?)` + canvasFile,
			`^(?P<prefix>(?P<name>.*?_\d+)` + canvasFile, // a name may end in numbers
			`^(?P<prefix>(?P<name>.*)` + canvasFile,
			`^(?P<name>.*?)(?P<late>_LATE)?_(?P<id>\d+)_` + canvasTypedText,
		},
		columns:   []Column{IDColumn},
		onlyFiles: true,
	},
	Blackboard: {
		// The title and the username may both hold underscores, so they are parted later.
		patterns: []string{
			`^(?P<name>.+_.+?)_attempt_(?P<attempt>\d{4}(?:-\d\d){5})(?:_(?P<file>.+)|\.txt)$`,
		},
	},
	Brightspace: {
		patterns: []string{
			`^(?P<id>\d+)-\d+ - (?P<name>.+?) - (?P<attempt>[^-]*\d{4}[^-]*?)(?: - (?P<file>.+))?$`,
		},
	},
}

const (
	canvasFile      = `(?P<late>_LATE)?_(?P<id>\d+)_(?P<attachment>\d+)_)(?P<file>.+)$`
	canvasTypedText = `(?P<file>(?:text|link)\.html)$`
)

// Columns returns those of a gradebook that the layout's names are matched with.
func (l Layout) Columns() []Column { return forms[l].columns }

var compiledPatterns = sync.OnceValue(func() map[Layout][]*regexp.Regexp {
	compiled := map[Layout][]*regexp.Regexp{}
	for layout, f := range forms {
		for _, pattern := range f.patterns {
			compiled[layout] = append(compiled[layout], regexp.MustCompile(pattern))
		}
	}
	return compiled
})

// A label is a reading of an entry's name. See form for its parts.
type label struct {
	layout     Layout
	name, id   string
	attempt    string
	attachment string
	file       string
	prefix     string
	late       bool
	isGroup    bool
}

// isCertain reports whether a reading has a word that Canvas puts only before the id, which rules out all others.
func (l label) isCertain() bool { return l.layout == Canvas && (l.late || l.name == anonymous) }

// readings returns each way to read an entry's name by a layout.
func (l Layout) readings(e entry) (labels []label) {
	if forms[l].onlyFiles && e.isFolder {
		return nil
	}
	for _, pattern := range compiledPatterns()[l] {
		match := pattern.FindStringSubmatch(e.name)
		if match == nil {
			continue
		}
		part := func(name string) string {
			if i := pattern.SubexpIndex(name); i >= 0 {
				return match[i]
			}
			return ""
		}
		reading := label{
			layout:     l,
			name:       part("name"),
			id:         part("id"),
			attempt:    part("attempt"),
			attachment: part("attachment"),
			file:       part("file"),
			prefix:     part("prefix"),
			late:       part("late") != "",
		}
		if reading.isCertain() {
			return []label{reading}
		}
		if !slices.Contains(labels, reading) {
			labels = append(labels, reading)
		}
	}
	return labels
}

// unmistakable are the layouts whose names nobody would choose for a file of their own.
var unmistakable = []Layout{Moodle, Blackboard, Brightspace}

func (e entry) follows(layouts ...Layout) bool {
	return slices.ContainsFunc(layouts, func(l Layout) bool { return l.readings(e) != nil })
}

func (e entry) isFromASite() bool { return e.follows(unmistakable...) || e.follows(Canvas) }

// labelsFor decides the layout once, for the whole download, and reads every entry by it.
// An entry that does not follow that layout is read as plain.
func labelsFor(entries []entry, options Options) ([]label, error) {
	layout := options.Layout
	if layout == Auto {
		var err error
		if layout, err = unmistakableLayoutOf(entries); err != nil {
			return nil, err
		}
	}
	// Canvas's names can be read in several ways, and plain ones may look like them. It takes all entries to tell.
	if layout == Auto || layout == Canvas {
		labels := firstReadings(entries, Plain)
		canvas, err := readAsCanvas(entries, options)
		for i, l := range canvas {
			labels[i] = l
		}
		return labels, err
	}
	labels := firstReadings(entries, layout)
	if layout == Blackboard {
		dropTitle(labels)
	}
	return labels, nil
}

func firstReadings(entries []entry, layout Layout) []label {
	labels := make([]label, len(entries))
	for i, e := range entries {
		labels[i] = plainLabel(e)
		if readings := layout.readings(e); readings != nil {
			labels[i] = readings[0]
		}
	}
	return labels
}

// unmistakableLayoutOf returns Auto if the entries follow none.
func unmistakableLayoutOf(entries []entry) (Layout, error) {
	found := Auto
	for _, layout := range unmistakable {
		if !slices.ContainsFunc(entries, func(e entry) bool { return e.follows(layout) }) {
			continue
		}
		if found != Auto {
			return "", fmt.Errorf("the names are partly %s's and partly %s's; say which with --layout", found, layout)
		}
		found = layout
	}
	return found, nil
}

// dropTitle leaves the usernames of Blackboard's labels, which all begin with the assignment's title.
func dropTitle(labels []label) {
	title := ""
	seen := false
	for _, l := range labels {
		if l.layout != Blackboard {
			continue
		}
		if !seen {
			title, seen = l.name, true
		}
		for !strings.HasPrefix(l.name, title) || title != "" && !strings.HasSuffix(title, "_") {
			title = title[:len(title)-1]
		}
	}
	for i, l := range labels {
		if l.layout == Blackboard {
			labels[i].name = strings.TrimPrefix(l.name, title)
		}
	}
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
