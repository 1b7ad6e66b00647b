package process

import (
	"runtime"
	"time"
)

// A clock says when a run is out of time. What counts is the processor time of all its
// threads, which other work on the machine does not add to. A run that sleeps is
// stopped at three times the limit, and one that mostly sleeps at twenty times.
type clock struct {
	limit         time.Duration
	waitsForInput bool // so sleeping is expected, and is not waited out

	wall, processor time.Duration
	lastProgress    time.Duration // the wall time at which the processor time last rose
	lastLook        time.Time
}

// tick adds up wall time look by look, so that a while in which we were suspended counts as a moment.
func (c *clock) tick() {
	const longestGap = 250 * time.Millisecond
	now := time.Now()
	c.wall += min(now.Sub(c.lastLook), longestGap)
	c.lastLook = now
}

func (c *clock) isUp(processorTime func() time.Duration) bool {
	c.tick()
	if c.wall*time.Duration(runtime.NumCPU()) <= c.limit { // all cores together cannot have used it up
		c.lastProgress = c.wall
		return false
	}
	if now := processorTime(); now > c.processor {
		c.processor, c.lastProgress = now, c.wall
	}
	idle := c.wall - c.lastProgress
	if c.waitsForInput && c.wall > c.limit && idle > 150*time.Millisecond {
		return true
	}
	return c.processor > c.limit || c.wall > 3*c.limit && idle > time.Second || c.wall > 20*c.limit+5*time.Second
}
