package judge

import (
	"context"

	"github.com/curling/curling/internal/judge/trial"
	"github.com/curling/curling/internal/run/language"
)

// giveUpAfter files in a row that pass a limit on time or memory, the rest are not run.
const giveUpAfter = 3

// A Graded is a program that was run on fixed files, for a mark. Call Close afterwards.
type Graded struct {
	*Judged
	Tally Tally

	tried        map[int]*trial.Trial // by the file's index
	filesRun     int
	limitsInARow int
	obstacle     string // the first thing about this machine that may have made a run fail
}

// Grade runs the sources on options.Files, and returns the first that is right, or else the
// best. If none is right, the doubts say of each that could not be judged to the end why not.
// The best is nil if none could be.
func Grade(ctx context.Context, options Options, sources ...*language.Source) (best *Graded, doubts []Doubt) {
	var all []*Graded
	defer func() {
		for _, g := range all {
			if g != best {
				g.Close()
			}
		}
	}()
	// Those that fail the first file wait, since a later source may be right.
	var waiting []*Graded
	for _, source := range sources {
		options.Run.Source = source
		j, err := start(ctx, options)
		if err != nil {
			doubts = append(doubts, machineDoubt(err.Error()))
			continue
		}
		g := &Graded{Judged: j, tried: map[int]*trial.Trial{}}
		all = append(all, g)
		if err := g.runIfPromising(ctx); err != nil {
			doubts = append(doubts, machineDoubt(err.Error()))
			continue
		}
		if g.IsRight() {
			return g, nil
		}
		waiting = append(waiting, g)
	}
	for _, g := range waiting {
		if err := g.runUpTo(ctx, len(options.Files)); err != nil {
			doubts = append(doubts, machineDoubt(err.Error()))
			continue
		}
		doubts = append(doubts, g.doubts()...)
		if best == nil || g.isBetterThan(best) {
			best = g
		}
	}
	return best, doubts
}

// A Doubt says why something that was handed in may be better than it seems.
type Doubt struct {
	Sentence    string
	IsOfMachine bool // another run, or another machine, may not have it
}

func machineDoubt(sentence string) Doubt { return Doubt{Sentence: sentence, IsOfMachine: true} }

// doubts are those of a program that has had every file, and is not right.
func (g *Graded) doubts() (doubts []Doubt) {
	if g.fault == nil {
		return []Doubt{machineDoubt("It ran out of time or memory on every test file, and all their boards are heavy.")}
	}
	if g.CompileError != nil {
		g.noteObstacle(g.fault)
	}
	if g.obstacle != "" {
		doubts = append(doubts, machineDoubt(g.obstacle))
	}
	if g.Source == nil {
		return doubts
	}
	if sentence := g.Source.UntriedChoices(g.Program); sentence != "" {
		doubts = append(doubts, Doubt{Sentence: sentence})
	}
	return doubts
}

func (g *Graded) noteObstacle(t *trial.Trial) {
	if g.obstacle == "" && isFault(t) && t.Verdict != trial.WrongAnswer {
		g.obstacle = g.Obstacle(&t.Outcome)
	}
}

// isBetterThan orders wrong programs by their shares. Of two that earn nothing, one that does
// not build is the better to tell of, since the other is likely a starter file or a tool.
func (g *Graded) isBetterThan(other *Graded) bool {
	if share, otherShare := g.Tally.Share(), other.Tally.Share(); share != otherShare {
		return share > otherShare
	}
	return g.CompileError != nil && other.CompileError == nil
}

func (g *Graded) runIfPromising(ctx context.Context) error {
	if err := g.runUpTo(ctx, 1); err != nil {
		return err
	}
	if g.fault != nil {
		return g.checkTools(ctx)
	}
	if err := g.tryJoined(ctx); err != nil {
		return err
	}
	return g.runUpTo(ctx, len(g.options.Files))
}

func (g *Graded) runUpTo(ctx context.Context, files int) error {
	for ; g.filesRun < files && g.CompileError == nil; g.filesRun++ {
		f := g.options.Files[g.filesRun]
		if g.limitsInARow >= giveUpAfter {
			g.Tally.addUnrun(f)
			continue
		}
		t, err := g.trialOf(ctx, g.filesRun)
		if err != nil {
			return err
		}
		g.record(t)
		g.Tally.add(t)
		g.Tally.Unanswered += len(f.Boards) - len(t.Boards) // a heavy file is cut where the program was stopped
		g.noteObstacle(t)
		switch {
		case !t.Verdict.IsOverLimit():
			g.limitsInARow = 0
		case !f.Heavy:
			g.limitsInARow++
		}
	}
	return nil
}

// IsRight reports whether the program answered boards, and no fault was found.
func (g *Graded) IsRight() bool {
	right, _ := g.Tally.Boards()
	return g.fault == nil && right > 0
}

// FilesPassed counts the files with no fault. A heavy one on which the program was slow has none.
func (g *Graded) FilesPassed() int {
	if g.IsRight() {
		return g.filesRun
	}
	return g.filesRight
}

// FailsOnlyHeavyBoards reports whether the first fault came on a heavy file.
func (g *Graded) FailsOnlyHeavyBoards() bool {
	return g.fault != nil && g.fault.Heavy && g.Tally.lightWrong == 0
}

// Errors returns what the compiler or the program said at the fault.
func (g *Graded) Errors() string { return g.worst().Errors }
