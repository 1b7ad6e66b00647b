package workfile

import (
	"bytes"
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"
)

const format, version = "curling-export", 2

// kinds are the parts of the file that hold records. A record's key is its kind, a slash and its id.
var kinds = []string{"pack", "play", "history", "taken", "stamps"}

// contents are the file, parsed. They are never changed, but replaced.
type contents struct {
	checksum string                     // of the file's bytes; "" if there is no file yet
	records  map[string]json.RawMessage // by key
	actions  []string                   // the ids of the latest, the newest last
	others   map[string]json.RawMessage // fields that we do not know, which are kept
}

func checksumOf(text []byte) string { return fmt.Sprintf("%x", sha256.Sum256(text)) }

func parse(text []byte) (*contents, error) {
	c := &contents{checksum: checksumOf(text), records: map[string]json.RawMessage{}}
	text = bytes.TrimPrefix(text, []byte("\ufeff")) // as Notepad saves it
	var head struct {
		Format  string
		Version int
		Actions []string
	}
	if err := cmp.Or(json.Unmarshal(text, &head), json.Unmarshal(text, &c.others)); err != nil {
		return nil, withPlace(err, text)
	}
	if head.Format != format || head.Version != version {
		return nil, errors.New("it is no export of the game, or is from a newer version of curling")
	}
	c.actions = head.Actions
	for _, kind := range kinds {
		var records map[string]json.RawMessage
		if field := c.others[kind]; field != nil && json.Unmarshal(field, &records) != nil {
			return nil, fmt.Errorf("its field %q is no object", kind)
		}
		for id, record := range records {
			c.records[kind+"/"+id] = record
		}
		delete(c.others, kind)
	}
	for _, name := range []string{"format", "version", "actions"} {
		delete(c.others, name)
	}
	return c, nil
}

// withPlace puts the line and the column before an error of package json.
func withPlace(err error, text []byte) error {
	offset := int64(len(text))
	if fault, ok := errors.AsType[*json.SyntaxError](err); ok {
		offset = fault.Offset
	} else if fault, ok := errors.AsType[*json.UnmarshalTypeError](err); ok {
		offset = fault.Offset
		err = fmt.Errorf("unexpected %s", fault.Value)
	}
	before := text[:max(0, offset-1)]
	line := 1 + bytes.Count(before, []byte("\n"))
	column := 1 + utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:])
	return fmt.Errorf("line %d, column %d: %w", line, column, err)
}

// with returns the contents after an action, and their text. A record that is null is deleted.
func (c *contents) with(action string, changes map[string]json.RawMessage) (*contents, []byte) {
	const mostActions = 200 // far more than other pages can do while one waits for an answer
	next := &contents{records: map[string]json.RawMessage{}, others: c.others}
	next.actions = slices.Concat(c.actions[max(0, len(c.actions)-mostActions+1):], []string{action})
	maps.Copy(next.records, c.records)
	for key, record := range changes {
		next.records[key] = record
		if string(record) == "null" {
			delete(next.records, key)
		}
	}
	text := next.text()
	next.checksum = checksumOf(text)
	return next, text
}

// text has a line for each record. Records are JSON already, and to encode them again would take most of a save's time.
func (c *contents) text() []byte {
	var text bytes.Buffer
	quoted := func(value any) []byte {
		encoded, _ := json.Marshal(value) // it is a string, or a list of them
		return encoded
	}
	fmt.Fprintf(&text, `{"format":%q,"version":%d`, format, version)
	keys := slices.Sorted(maps.Keys(c.records))
	for _, kind := range kinds {
		fmt.Fprintf(&text, ",\n%q:{", kind)
		separator := "\n"
		for _, key := range keys {
			if id, isOfKind := strings.CutPrefix(key, kind+"/"); isOfKind {
				fmt.Fprintf(&text, "%s%s:%s", separator, quoted(id), c.records[key])
				separator = ",\n"
			}
		}
		text.WriteString("}")
	}
	for _, name := range slices.Sorted(maps.Keys(c.others)) {
		fmt.Fprintf(&text, ",\n%s:%s", quoted(name), c.others[name])
	}
	fmt.Fprintf(&text, ",\n\"actions\":%s}\n", quoted(c.actions))
	return text.Bytes()
}
