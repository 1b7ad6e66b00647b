package api

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"strings"

	"github.com/curling/curling"
	"github.com/curling/curling/internal/words"
)

// MaxLevels is the most boards that a file or a paste may hold.
const MaxLevels = 10_000

// Collect returns the levels, or an error if they are too many or none.
func Collect(levels iter.Seq2[curling.Level, error]) (all []curling.Level, err error) {
	for level, err := range levels {
		if err != nil {
			return nil, err
		}
		if len(all) == MaxLevels {
			return nil, fmt.Errorf("too many boards: the page takes at most %d", MaxLevels)
		}
		all = append(all, level)
	}
	if len(all) == 0 {
		return nil, errors.New("there is no board before the 0 0")
	}
	return all, nil
}

func read(_ context.Context, r *request) (any, error) {
	reader := curling.NewReader(strings.NewReader(r.Text))
	levels, err := Collect(reader.Levels())
	return map[string]any{"levels": levels, "unread": reader.Unread(), "skipped": reader.Skipped()}, err
}

func write(_ context.Context, r *request) (any, error) {
	format := curling.Picture
	if r.Format == "contest" {
		format = curling.Contest
	}
	var text strings.Builder
	writer := curling.NewWriter(&text, format)
	for _, level := range r.Levels {
		level.Title = words.Printable(level.Title)
		if err := writer.WriteLevel(level); err != nil {
			return nil, err
		}
	}
	err := writer.Close()
	return text.String(), err
}
