package main

import (
	"testing"
	"time"

	"github.com/curling/curling/internal/judge"
	"github.com/curling/curling/internal/judge/language"
	"github.com/curling/curling/internal/judge/suite"
)

func TestItPassesTheSuiteAsOneFile(t *testing.T) {
	source, err := language.Find("main.go")
	if err != nil {
		t.Fatal(err)
	}
	options := judge.Options{Source: source, Tests: suite.Files(1, false), TimeLimit: time.Minute, MemoryLimit: 1 << 30, Progress: func(string) {}}
	if r, err := judge.Grade(t.Context(), options, judge.FirstVerdict); err != nil || r.Files != len(options.Tests) {
		t.Errorf("got %+v, %v", r, err)
	}
}
