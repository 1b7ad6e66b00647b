//go:build !windows

package main

import "github.com/google/renameio/v2"

func replaceFile(name string, text []byte) error { return renameio.WriteFile(name, text, 0o666) }
