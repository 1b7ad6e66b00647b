package outfile

import (
	"io"

	"github.com/natefinch/atomic"
)

// renameio has no Windows version, and atomic would make files private elsewhere.
func replace(name string, fill func(io.Writer) error) error {
	text, w := io.Pipe()
	defer text.Close()
	go func() { w.CloseWithError(fill(w)) }()
	return atomic.WriteFile(name, text)
}
