// Package worksheet writes boards as one page to print: the rules, the boards
// without their routes, and then the answers on sheets of their own.
package worksheet

import (
	"bufio"
	_ "embed"
	"fmt"
	"html"
	"io"
	"strings"

	"github.com/curling/curling"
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

// largestSmall is the longest side of a board that shares a line with another.
const largestSmall = 14

// Write writes the page. The results are those under the given limit.
func Write(w io.Writer, exercises []Exercise, limit int) error {
	out := bufio.NewWriter(w) // it keeps the first error for Flush
	fmt.Fprint(out, head)
	for _, e := range exercises {
		scene, err := curling.NewScene(e.Board, "", 0)
		if err != nil {
			return err
		}
		if err := e.figure(out, scene, e.best(limit), `<p class="blank">Your route:</p>`); err != nil {
			return err
		}
	}
	fmt.Fprint(out, "</section>\n<section class=\"answers\">\n<h1>Answers</h1>\n")
	for _, e := range exercises {
		scene := e.Result.Scene(e.Board, limit)
		scene.Caption = ""
		route := fmt.Sprintf(`<p class="route">%s</p>`, inFives(string(e.Result.Route)))
		if err := e.figure(out, scene, e.best(limit), route); err != nil {
			return err
		}
	}
	fmt.Fprint(out, "</section>\n</body>\n</html>\n")
	return out.Flush()
}

func (e *Exercise) best(limit int) string {
	if e.Result.Status == curling.Solved {
		return "best: " + words.Count(e.Result.Throws, "throw")
	}
	return e.Result.Scene(e.Board, limit).Caption
}

// figure writes one board with its caption, and some HTML under it.
func (e *Exercise) figure(w io.Writer, scene curling.Scene, best, under string) error {
	class := "small"
	if max(e.Board.Width(), e.Board.Height()) > largestSmall {
		class = "large"
	}
	fmt.Fprintf(w, `<figure class="%s"><figcaption><b>%d. %s</b> <span>%s</span></figcaption>`+"\n",
		class, e.Number, html.EscapeString(words.Printable(e.Title)), html.EscapeString(best))
	if err := curling.WriteSVG(w, curling.SVGOptions{}, scene); err != nil {
		return err
	}
	_, err := fmt.Fprintf(w, "%s</figure>\n", under)
	return err
}

// inFives groups a route's letters, to make them easy to count.
func inFives(route string) string {
	var groups []string
	for ; len(route) > 5; route = route[5:] {
		groups = append(groups, route[:5])
	}
	return strings.Join(append(groups, route), " ")
}
