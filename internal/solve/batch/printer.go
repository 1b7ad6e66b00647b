package batch

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"strconv"

	"github.com/curling/curling/internal/solve/search"
	"github.com/curling/curling/internal/words"
)

// A Printer writes the answers of curling solve, as text or as JSON.
type Printer struct {
	Results, Notes io.Writer

	Limit              int
	Route, Count, JSON bool
	NameFiles          bool // there are several
	HintAtLimit        bool // after the first board with no route

	Undecided bool // set once a board has run out of time
	numbered  []byte
}

// Format appends an answer's line. In JSON it leaves the object's opening to
// Deliver, since a board's number is not known until its turn comes.
func (p *Printer) Format(text []byte, title string, a *search.Answer) []byte {
	switch {
	case p.JSON:
		return p.formatJSON(text, title, a)
	case a.Status == search.NoRoute:
		return append(text, "-1\n"...)
	case a.Status == search.Unknown:
		return append(text, "?\n"...)
	}
	if a.Throws < 10 && !p.Route && !p.Count { // as for most boards
		return append(text, '0'+byte(a.Throws), '\n')
	}
	text = appendInt(text, a.Throws)
	if p.Route {
		text = append(append(text, ' '), a.Route...)
	}
	switch {
	case !p.Count:
	case !a.Counted:
		text = append(text, " ?"...)
	case !a.Exact:
		text = strconv.AppendUint(append(text, " >="...), a.Routes, 10)
	default:
		text = strconv.AppendUint(append(text, ' '), a.Routes, 10)
	}
	return append(text, '\n')
}

func (p *Printer) formatJSON(text []byte, title string, a *search.Answer) []byte {
	if title != "" {
		quoted, _ := json.Marshal(title) // a string always encodes
		text = append(append(append(text, `"title":`...), quoted...), ',')
	}
	text = appendInt(append(text, `"limit":`...), p.Limit)
	text = append(append(append(text, `,"status":"`...), a.Status.String()...), '"')
	switch a.Status {
	case search.Unknown:
		text = appendInt(append(text, `,"lower_bound":`...), a.Throws)
	case search.Solved:
		text = appendInt(append(text, `,"throws":`...), a.Throws)
		text = append(append(append(text, `,"route":"`...), a.Route...), '"')
		if p.Count {
			key := `,"routes":`
			if !a.Exact {
				key = `,"routes_at_least":`
			}
			text = strconv.AppendUint(append(text, key...), a.Routes, 10)
		}
	}
	return append(text, "}\n"...)
}

func appendInt(text []byte, n int) []byte { return strconv.AppendInt(text, int64(n), 10) }

// Deliver writes lines that Format made, and then any note that they call for.
func (p *Printer) Deliver(lines Group[byte]) error {
	text := lines.Items
	if p.JSON {
		text = p.number(lines)
	}
	if _, err := p.Results.Write(text); err != nil {
		return err
	}
	if a := lines.Unsettled; a != nil {
		p.Undecided = true
		known := "at least " + words.Count(a.Throws, "throw")
		if a.Status == search.Solved {
			known = fmt.Sprintf("%s, by at least %s", words.Count(a.Throws, "throw"), words.Count(a.Routes, "route"))
		}
		fmt.Fprintf(p.Notes, "curling: %s: board %d: undecided when --timeout ran out: %s\n", lines.Source, lines.First, known)
	}
	if lines.NoRoute && p.HintAtLimit {
		p.HintAtLimit = false
		fmt.Fprintf(p.Notes, "curling: -1 means no route within %s; --limit 0 looks for longer ones\n", words.Count(p.Limit, "throw"))
	}
	return nil
}

// number puts the opening of a JSON object before each line.
func (p *Printer) number(lines Group[byte]) []byte {
	opening := `{"board":`
	if p.NameFiles {
		name, _ := json.Marshal(lines.Source) // a string always encodes
		opening = `{"file":` + string(name) + `,"board":`
	}
	text, board := p.numbered[:0], lines.First
	for line := range bytes.Lines(lines.Items) {
		text = append(append(appendInt(append(text, opening...), board), ','), line...)
		board++
	}
	p.numbered = text
	return text
}
