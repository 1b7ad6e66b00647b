package workfile

import (
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"
)

// contents are the file, parsed.
type contents struct {
	entries map[string]Entry           // by key
	fields  map[string]json.RawMessage // of the whole object, so that unknown ones are kept
}

// read takes a file that is not there for an empty one.
func (f File) read() (*contents, error) {
	c := &contents{entries: map[string]Entry{}, fields: map[string]json.RawMessage{}}
	text, err := os.ReadFile(f.Path)
	if errors.Is(err, fs.ErrNotExist) {
		return c, nil
	}
	if err != nil {
		return nil, err
	}
	var head struct {
		Format  string
		Version int
		Stamps  map[string]string
	}
	for _, into := range []any{&head, &c.fields} {
		if err := json.Unmarshal(text, into); err != nil {
			return nil, err
		}
	}
	if head.Format != format || head.Version != version {
		return nil, errors.New("it is no export of the game, or is from a newer version of curling")
	}
	for key, stamp := range head.Stamps {
		c.entries[key] = Entry{Stamp: stamp}
	}
	for _, kind := range kinds {
		var records map[string]json.RawMessage
		if c.fields[kind] == nil {
			continue
		}
		if err := json.Unmarshal(c.fields[kind], &records); err != nil {
			return nil, err
		}
		for id, record := range records {
			key := kind + "/" + id
			c.entries[key] = Entry{Stamp: head.Stamps[key], Record: record}
		}
	}
	return c, nil
}

// apply reports whether it made any of the changes.
func (c *contents) apply(changes map[string]Change) (changed bool) {
	for key, change := range changes {
		kind, _, _ := strings.Cut(key, "/")
		present, exists := c.entries[key]
		if slices.Contains(kinds, kind) && (!exists || slices.Contains(change.Replaces, present.Stamp)) {
			c.entries[key] = change.Entry
			changed = true
		}
	}
	return changed
}

func (c *contents) writeTo(w io.Writer) error {
	whole := map[string]any{}
	for name, value := range c.fields {
		whole[name] = value
	}
	stamps := map[string]string{}
	records := map[string]map[string]json.RawMessage{}
	for _, kind := range kinds {
		records[kind] = map[string]json.RawMessage{}
		whole[kind] = records[kind]
	}
	for key, e := range c.entries {
		stamps[key] = e.Stamp
		if kind, id, _ := strings.Cut(key, "/"); e.Record != nil {
			records[kind][id] = e.Record
		}
	}
	whole["format"] = format
	whole["version"] = version
	whole["stamps"] = stamps
	return json.NewEncoder(w).Encode(whole)
}
