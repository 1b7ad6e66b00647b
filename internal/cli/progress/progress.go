// Package progress shows that long work is going on, on a terminal only.
package progress

import (
	"io"
	"os"
	"sync"
	"time"

	"github.com/fatih/color"
	"github.com/schollz/progressbar/v3"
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
	bar   *progressbar.ProgressBar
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
	// Only with its ANSI codes does the bar erase itself on Windows, where
	// color.Error carries them out.
	l := &Line{words: words, bar: progressbar.NewOptions(-1, progressbar.OptionSetWriter(color.Error), progressbar.OptionUseANSICodes(true),
		progressbar.OptionSpinnerType(14), progressbar.OptionSetElapsedTime(false), progressbar.OptionSetSpinnerChangeInterval(0))}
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
		l.bar.Describe(l.words)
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
		_ = l.bar.Clear() // nothing depends on the terminal's taking it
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
