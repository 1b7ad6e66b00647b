package sandbox

import "testing"

// HoldLandlockTo makes the sandbox use no more than a kernel with that version has, until the test ends.
func HoldLandlockTo(t *testing.T, version int) {
	own := landlockVersion
	if own() < version {
		t.Skipf("this kernel has only version %d of Landlock", own())
	}
	landlockVersion = func() int { return version }
	t.Cleanup(func() { landlockVersion = own })
}
