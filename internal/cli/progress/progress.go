// Package progress shows that long work is going on, on a terminal only.
package progress

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"

	"github.com/fatih/color"
	"golang.org/x/term"
)

// IsTerminal reports whether f is a terminal.
func IsTerminal(f *os.File) bool { return term.IsTerminal(int(f.Fd())) }

const (
	delay = 500 * time.Millisecond // quicker work shows nothing
	pace  = 100 * time.Millisecond
)

// A Line is a spinner and a few words on standard error. The nil Line shows nothing.
type Line struct {
	mu    sync.Mutex
	turns int // of the spinner
	timer *time.Timer
	words string
	shown bool
}

// Start returns a Line that shows the given words, until Say or Stop. It is nil
// unless standard error is a terminal.
func Start(words string) *Line {
	if !IsTerminal(os.Stderr) {
		return nil
	}
	l := &Line{words: words}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.timer = time.AfterFunc(delay, l.draw)
	return l
}

func (l *Line) draw() {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.timer == nil {
		return
	}
	l.clear()
	if l.words != "" {
		// color.Error carries out these codes on Windows too. A long line is cut off, not wrapped.
		const spinner, noWrap, wrap = `|/-\`, "\x1b[?7l", "\x1b[?7h"
		fmt.Fprintf(color.Error, "%s%c %s%s", noWrap, spinner[l.turns%len(spinner)], l.words, wrap)
		l.turns++
		l.shown = true
	}
	l.timer.Reset(pace)
}

// Say changes the words. While there are none, the Line shows nothing.
func (l *Line) Say(words string) {
	if l == nil {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.words = words
}

func (l *Line) clear() {
	if l.shown {
		const eraseLine = "\r\x1b[K"
		fmt.Fprint(color.Error, eraseLine)
		l.shown = false
	}
}

// Stop removes the Line.
func (l *Line) Stop() {
	if l == nil {
		return
	}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.timer = nil
	l.clear()
}

// Around returns a writer to f that keeps its text clear of the Line.
func (l *Line) Around(f *os.File) io.Writer {
	if l == nil || !IsTerminal(f) {
		return f
	}
	return clearing{l, f}
}

type clearing struct {
	line *Line
	to   io.Writer
}

func (c clearing) Write(text []byte) (n int, err error) {
	c.line.Hide(func() { n, err = c.to.Write(text) })
	return n, err
}

// Hide keeps the Line out of the way while write runs.
func (l *Line) Hide(write func()) {
	if l != nil {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.clear()
	}
	write()
}
