//go:build linux && !amd64 && !arm64

package sandbox

func hasSeccomp() bool         { return false }
func filterSystemCalls() error { return nil }
