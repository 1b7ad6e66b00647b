//go:build linux && !amd64 && !arm64

package sandbox

import "errors"

func hasSeccomp() bool         { return false }
func filterSystemCalls() error { return errors.ErrUnsupported }
