package batch

import (
	"errors"
	"io"
	"reflect"
	"sync"

	"github.com/curling/curling/internal/board/scan"
)

// backlogBytes is how much may wait behind a hard board before reading pauses.
// It is room for some five million plain answers.
const backlogBytes = 16 << 20

var errDone = errors.New("all boards are answered")

// A chunk is the answers to the boards of one turn at the input.
type chunk[T any] struct {
	stream  *stream
	parts   []*part[T]
	end     error // io.EOF or a fault, if the source ends here
	unread  int   // the line of any board after that end
	skipped scan.Skipped
	ready   bool // the fields above are final

	pieceLines, pieceBoards int
	bytes                   int // that it adds to the backlog
}

// A part is a run of easy boards, or one hard board.
type part[T any] struct {
	Group[T]
	waiting bool
}

// output holds the chunks that are not yet delivered, in input order.
type output[T any] struct {
	mu      sync.Mutex
	room    sync.Cond
	queue   []*chunk[T]
	backlog int
	closed  bool

	answered, searching int // for Progress
}

func (o *output[T]) enqueue(c *chunk[T]) {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.queue = append(o.queue, c)
}

// awaitRoom reports false if the run has ended.
func (o *output[T]) awaitRoom() bool {
	o.mu.Lock()
	defer o.mu.Unlock()
	for o.backlog > backlogBytes && !o.closed {
		o.room.Wait()
	}
	return !o.closed
}

func (o *output[T]) close() {
	o.mu.Lock()
	defer o.mu.Unlock()
	o.closed = true
	o.room.Broadcast()
}

// ready records that a chunk's easy boards are answered.
func (r *run[T]) ready(c *chunk[T]) {
	const overhead = 256 // of a chunk or a part
	r.output.mu.Lock()
	defer r.output.mu.Unlock()
	c.ready, c.bytes = true, overhead
	for _, p := range c.parts {
		c.bytes += overhead + len(p.Items)*int(reflect.TypeFor[T]().Size())
	}
	r.output.backlog += c.bytes
	r.deliver()
}

// searching records that the search of a hard board has begun.
func (r *run[T]) searching() {
	r.output.mu.Lock()
	defer r.output.mu.Unlock()
	r.output.searching++
	r.progress()
}

// answered records the answer to a hard board.
func (r *run[T]) answered(p *part[T], group Group[T]) {
	r.output.mu.Lock()
	defer r.output.mu.Unlock()
	p.Group, p.waiting = group, false
	r.output.searching--
	r.deliver()
}

func (r *run[T]) progress() {
	if r.Progress != nil && !r.output.closed {
		r.Progress(r.output.answered, r.output.searching)
	}
}

// deliver passes on all that no earlier board is holding up.
func (r *run[T]) deliver() {
	defer r.progress()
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
func (r *run[T]) deliverChunk(c *chunk[T]) bool {
	s := c.stream
	for ; len(c.parts) > 0; c.parts = c.parts[1:] {
		p := c.parts[0]
		if p.waiting {
			return false
		}
		p.Source, p.First = s.name, s.delivered+1
		s.delivered += p.Count
		r.output.answered += p.Count
		if err := r.Deliver(p.Group); err != nil {
			r.finish(err)
			return false
		}
	}
	s.skipped.Append(c.skipped, s.piecesLines)
	if c.end != nil && s.skipped.Note() != "" && r.Skipped != nil {
		r.Skipped(s.name, s.skipped.Note())
	}
	if c.unread > 0 && r.Unread != nil {
		r.Unread(s.name, c.unread+s.piecesLines)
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
