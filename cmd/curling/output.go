package main

import (
	"context"
	"io"

	"github.com/curling/curling/internal/cli/outfile"
)

// writeFile replaces a file whole, or not at all. The name "-" is standard output.
func writeFile(ctx context.Context, name string, fill func(io.Writer) error) error {
	if name == "-" { // there is nothing to clean up, so Ctrl-C may end the process
		return outfile.Write(ctx, name, fill)
	}
	ctx, stop := interruptible(ctx)
	return stop(outfile.Write(ctx, name, fill))
}
