package main

import (
	"bytes"

	"github.com/natefinch/atomic"
)

// renameio has no Windows version, and atomic would make files private elsewhere.
func replaceFile(name string, text []byte) error {
	return atomic.WriteFile(name, bytes.NewReader(text))
}
