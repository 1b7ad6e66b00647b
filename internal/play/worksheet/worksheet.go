// Package worksheet writes boards as one page to print: the rules, the boards
// without their routes, and then the answers on sheets of their own.
package worksheet

import (
	"bufio"
	"cmp"
	_ "embed"
	"fmt"
	"html"
	"io"
	"slices"
	"strings"

	"github.com/rivo/uniseg"

	"github.com/curling/curling"
	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/words"
)

// head is the page up to its first board.
//
//go:embed head.html
var head string

// An Exercise is a level and its answer.
type Exercise struct {
	curling.Level
	Number int
	Result curling.Result
}

// MostBoards is the most that a worksheet holds.
const MostBoards = 1000

// A layout is a way to fill a side of paper. Its cells are 6 mm or more, as long as a side can hold that.
type layout struct {
	class         string // in head.html
	boards        int
	width, height int // of the largest board
}

var layouts = []layout{
	{class: "small", boards: 6, width: 13, height: 8},
	{class: "medium", boards: 4, width: 14, height: 14},
	{class: "large", boards: 1, width: grid.MaxSize, height: grid.MaxSize},
}

// layoutOf returns the layout with the most boards to a side that suits all of these.
func layoutOf(side []Exercise) layout {
	width, height := 0, 0
	for _, e := range side {
		width, height = max(width, e.Board.Width()), max(height, e.Board.Height())
	}
	suits := func(l layout) bool { return width <= l.width && height <= l.height }
	return layouts[slices.IndexFunc(layouts, suits)]
}

// sheets deals the exercises out to the sides of paper that they take. We do that, and
// not the browser, because the answers must begin on an odd side.
func sheets(exercises []Exercise) (all [][]Exercise) {
	for len(exercises) > 0 {
		n := 1
		for n < len(exercises) && n < layoutOf(exercises[:n+1]).boards {
			n++
		}
		all, exercises = append(all, exercises[:n]), exercises[n:]
	}
	return all
}

// Write writes the page. The results are those under the given limit.
func Write(w io.Writer, title string, exercises []Exercise, limit int) error {
	if len(exercises) > MostBoards {
		return fmt.Errorf("a worksheet holds at most %d boards", MostBoards)
	}
	out := bufio.NewWriter(w) // it keeps the first error for Flush
	title = html.EscapeString(words.Printable(cmp.Or(title, "Curling 2.0")))
	fmt.Fprint(out, strings.ReplaceAll(head, "{{title}}", title))
	sides := sheets(exercises)
	err := writeSides(out, sides, func(e Exercise) (curling.Scene, string) {
		return curling.Result{}.Scene(e.Board, 0), fmt.Sprintf(`<p class="blank">Your route (%s):</p>`, e.best(limit))
	})
	if err != nil {
		return err
	}
	if len(sides)%2 == 1 {
		fmt.Fprint(out, "</section>\n<section class=\"spacer\"><p>This side is left empty, so that the answers begin on a fresh sheet.</p>\n")
	}
	fmt.Fprintf(out, "</section>\n<section class=\"answers\">\n<h1>Answers: %s</h1>\n", title)
	err = writeSides(out, sides, func(e Exercise) (curling.Scene, string) {
		return e.Result.Scene(e.Board, limit), fmt.Sprintf(`<p class="route">%s (%s)</p>`, inFives(string(e.Result.Route)), e.best(limit))
	})
	if err != nil {
		return err
	}
	fmt.Fprint(out, "</section>\n</body>\n</html>\n")
	return out.Flush()
}

// writeSides writes each board as content gives it: a scene, and some HTML under it.
func writeSides(w io.Writer, sides [][]Exercise, content func(Exercise) (curling.Scene, string)) error {
	for i, side := range sides {
		if i > 0 {
			fmt.Fprint(w, "</section>\n<section>\n")
		}
		class := layoutOf(side).class
		for _, e := range side {
			scene, under := content(e)
			scene.Caption = ""
			fmt.Fprintf(w, "<figure class=%q>%s\n", class, e.caption())
			if err := curling.WriteSVG(w, curling.SVGOptions{}, scene); err != nil {
				return err
			}
			fmt.Fprintf(w, "%s</figure>\n", under)
		}
	}
	return nil
}

// caption numbers the board, unless its title is just that number's.
func (e *Exercise) caption() string {
	const longTitle = 40 // columns, which about fill a line
	title := words.Printable(e.Title)
	if title != fmt.Sprint("Level ", e.Number) {
		title = fmt.Sprintf("%d. %s", e.Number, title)
	}
	if uniseg.StringWidth(title) > longTitle {
		return `<figcaption class="long">` + html.EscapeString(title) + "</figcaption>"
	}
	return "<figcaption>" + html.EscapeString(title) + "</figcaption>"
}

func (e *Exercise) best(limit int) string {
	if e.Result.Status == curling.Solved {
		return "best: " + words.Count(e.Result.Throws, "throw")
	}
	return e.Result.Scene(e.Board, limit).Caption
}

// inFives groups a route's letters, to make them easy to count.
func inFives(route string) string {
	var groups []string
	for ; len(route) > 5; route = route[5:] {
		groups = append(groups, route[:5])
	}
	return strings.Join(append(groups, route), " ")
}
