package main

import (
	"testing"
	"time"

	"github.com/curling/curling/internal/judge"
	"github.com/curling/curling/internal/run"
	"github.com/curling/curling/internal/run/language"
	"github.com/curling/curling/internal/suite"
)

func TestItPassesTheSuiteAsOneFile(t *testing.T) {
	source, err := language.Find("main.go")
	if err != nil {
		t.Fatal(err)
	}
	options := judge.Options{Files: suite.Files(1, false), Run: run.Options{TimeLimit: time.Minute, MemoryLimit: 1 << 30}}
	graded, doubts := judge.Grade(t.Context(), options, source)
	if doubts != nil {
		t.Fatal(doubts)
	}
	defer graded.Close()
	if graded.FilesPassed() != len(options.Files) {
		t.Error(graded.Report().Text())
	}
}
