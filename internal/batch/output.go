package batch

import (
	"errors"
	"io"
	"sync"
)

// backlogBytes is how much may wait behind a hard board before reading pauses.
// It is room for some five million plain answers.
const backlogBytes = 16 << 20

var errDone = errors.New("all boards are answered")

// A chunk is the answers to the boards of one turn at the input.
type chunk struct {
	stream *stream
	parts  []*part
	end    error // io.EOF or a fault, if the source ends here
	ready  bool  // the fields above are final

	pieceLines, pieceBoards int
	bytes                   int // that it adds to the backlog
}

// A part is a run of easy boards, or one hard board.
type part struct {
	Lines
	waiting bool
}

// output holds the chunks that are not yet delivered, in input order.
type output struct {
	mu      sync.Mutex
	room    sync.Cond
	queue   []*chunk
	backlog int
	closed  bool
}

func (o *output) enqueue(c *chunk) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.queue = append(o.queue, c)
}

// awaitRoom reports false if the run has ended.
func (o *output) awaitRoom() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	for o.backlog > backlogBytes && !o.closed {
		o.room.Wait()
	}
	return !o.closed
}

func (o *output) close() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.closed = true
	o.room.Broadcast()
}

// ready records that a chunk's easy boards are answered.
func (r *run) ready(c *chunk) {
	const overhead = 256 // of a chunk or a part
	r.output.mu.Lock()
	defer r.output.mu.Unlock()
	c.ready, c.bytes = true, overhead
	for _, p := range c.parts {
		c.bytes += overhead + len(p.Text)
	}
	r.output.backlog += c.bytes
	r.deliver()
}

// answered records the line of a hard board.
func (r *run) answered(p *part, lines Lines) {
	r.output.mu.Lock()
	defer r.output.mu.Unlock()
	p.Lines, p.waiting = lines, false
	r.deliver()
}

// deliver passes on all that no earlier board is holding up.
func (r *run) deliver() {
	o := &r.output
	for len(o.queue) > 0 && o.queue[0].ready && r.ctx.Err() == nil {
		c := o.queue[0]
		if !c.stream.ended.Load() && !r.deliverChunk(c) {
			return
		}
		o.queue[0] = nil
		o.queue, o.backlog = o.queue[1:], o.backlog-c.bytes
		o.room.Broadcast()
	}
}

// deliverChunk reports whether the chunk is done with.
func (r *run) deliverChunk(c *chunk) bool {
	s := c.stream
	for ; len(c.parts) > 0; c.parts = c.parts[1:] {
		p := c.parts[0]
		if p.waiting {
			return false
		}
		p.Source, p.First = s.name, s.delivered+1
		s.delivered += p.Count
		if err := r.Deliver(p.Lines); err != nil {
			r.finish(err)
			return false
		}
	}
	switch {
	case c.end == nil:
		s.piecesLines += c.pieceLines
		s.piecesBoards += c.pieceBoards
	case !errors.Is(c.end, io.EOF):
		r.finish(s.locate(c.end))
	case s.last:
		r.finish(errDone)
	default:
		s.ended.Store(true)
	}
	return true
}
