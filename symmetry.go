package curling

import (
	"fmt"

	"github.com/curling/curling/internal/design"
)

// A Symmetry is a pattern in a board's blocks. The start and the goal may lie anywhere,
// and the cells opposite them are ice.
type Symmetry string

// The symmetries. The empty one is NoSymmetry too.
const (
	NoSymmetry  Symmetry = "none"
	Mirror      Symmetry = "mirror" // left to right
	HalfTurn    Symmetry = "turn"
	AnySymmetry Symmetry = "any" // one of those two, which varies through a pack
)

var symmetries = map[Symmetry]design.Symmetry{
	"":          design.NoSymmetry,
	NoSymmetry:  design.NoSymmetry,
	Mirror:      design.Mirror,
	HalfTurn:    design.HalfTurn,
	AnySymmetry: design.AnySymmetry,
}

func (s Symmetry) check() error {
	if _, known := symmetries[s]; !known {
		return fmt.Errorf("the symmetry %q is not none, mirror, turn or any", string(s))
	}
	return nil
}
