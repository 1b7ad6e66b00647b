package search

// The proof that a board has no route: a search backward from the goal.
//
// The deep engine wanders when the stone has room to roam and the obstacle lies
// near the goal. Going backward meets that obstacle first. Each step back picks
// the throw before, and learns two things about all that came earlier: the block
// which that throw hit was kept standing, and the blocks which it crossed were
// owed a hit. A flood that spares the kept blocks then says whether the stone
// could have got there at all:
//
//	. . . . . .     The last throw runs along G's row. In one branch, the
//	. . b . . .     throw before it went up and hit b. A stone gets into
//	G . . . . .     b's column only by hitting c from the right, or d from
//	. c . . . .     the left. If the flood does neither while b is kept,
//	. . . d . .     that branch is dead.
//
// Every real route, read backward, is a branch of this search that no flood
// kills. So if all branches die there is no route. The proof ignores the limit.

// proofDepth is how many throws the proof goes back before it gives up.
const proofDepth = 48

type proof struct {
	position *position
	start    cell
	blocks   plane
	kept     plane
	owed     plane
	banned   [directions]plane // see bans.go
	floods   []flood           // one for each throw gone back
	stop     Stop
	effort   int64 // rows that floods may still sweep in this turn
	cost     int64 // of the dearest flood on this board
	count    int
}

// holds reports whether floods of so many rows are enough to prove that there is no
// route from the given position.
func (f *proof) holds(stop Stop, p *position, stone cell, effort int64) bool {
	f.load(stop, p, stone)
	f.effort = effort
	return f.impossible(p.goal, allDirections, 0)
}

func (f *proof) load(stop Stop, p *position, stone cell) {
	f.stop, f.position, f.start, f.blocks = stop, p, stone, p.rows
	f.blocks.flip(p.goal)
	if f.floods == nil {
		f.floods = make([]flood, proofDepth)
	}
}

// impossible reports whether it is proved that no throw in the given directions
// ends on cell end, with the kept blocks standing and the owed ones gone.
func (f *proof) impossible(end cell, throws uint, back int) bool {
	if f.count++; back == proofDepth || f.effort <= 0 || f.count%32 == 0 && f.stop.Now() {
		return false
	}
	reach := &f.floods[back]
	reach.fill(f.position, &f.blocks, &f.kept, &f.banned, f.start)
	f.effort -= reach.work
	f.cost = max(f.cost, reach.work)
	for y, owed := range f.owed[:f.position.height] {
		if owed&reach.walls[y] != 0 {
			return true
		}
	}
	for d := range directions {
		if throws>>d&1 != 0 && !f.noOrigin(end, d, end == f.position.goal, back) {
			return false
		}
	}
	return true
}

// noOrigin walks back from cell c against direction d, and reports whether each
// cell is ruled out as the origin of the throw. The cell next to a block is no
// origin, which is what mayStart says.
func (f *proof) noOrigin(c cell, d int, mayStart bool, back int) bool {
	reach := &f.floods[back]
	c, ok := f.position.neighbour(c, opposite(d))
	if !ok || reach.walls.has(c) {
		return true
	}
	if f.blocks.has(c) && !f.owed.has(c) {
		f.owed.flip(c)
		defer f.owed.flip(c)
	}
	if mayStart && reach.rest.has(c) && !f.neverRested(c, back) {
		return false
	}
	return f.noOrigin(c, d, true, back)
}

// neverRested reports whether each way to come to rest on c is ruled out.
func (f *proof) neverRested(c cell, back int) bool {
	if c == f.start && f.owed == (plane{}) {
		return false
	}
	for d := range directions {
		block, ok := f.position.neighbour(c, d)
		if !ok || !f.floods[back].hit[d].has(block) {
			continue
		}
		owed := f.owed[block.y()]
		f.owed[block.y()] &^= 1 << block.x()
		f.kept.flip(block)
		dead := f.impossible(block, 1<<d, back+1)
		f.kept.flip(block)
		f.owed[block.y()] = owed
		if !dead {
			return false
		}
	}
	return true
}
