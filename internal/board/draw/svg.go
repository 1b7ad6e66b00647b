package draw

import (
	"bufio"
	"fmt"
	"html"
	"io"
	"math"
	"slices"
	"strings"

	"github.com/curling/curling/internal/board/grid"
	"github.com/curling/curling/internal/board/rules"
)

// Drawing is done in cells, and scaled to this many pixels for each.
const (
	cellPixels    = 48
	margin        = 0.4
	headingHeight = 0.45 // of each line
	headingGap    = 0.25 // under the last
	captionRunes  = 0.17 // the width of a character of the caption
)

const svgStyle = `<style>
text{font-family:system-ui,"Segoe UI",Helvetica,Arial,sans-serif}
.still{display:none}
@media (prefers-reduced-motion:reduce){.moving{display:none}.still{display:inline}}
</style>`

// A picture keeps its first error for Flush.
type picture struct{ *bufio.Writer }

func (p *picture) add(format string, args ...any) { fmt.Fprintf(p, format+"\n", args...) }

func (a spot) String() string { return fmt.Sprintf("%.2f,%.2f", a.x, a.y) }

// size returns the room that a scene takes, and how much of its height is for the headings.
func (s *Scene) size() (width, height, headings float64) {
	width = float64(s.Board.Width)
	for _, line := range s.fittedHeadings() {
		width = max(width, float64(len(line))*captionRunes)
		headings += headingHeight
	}
	if headings > 0 {
		headings += headingGap
	}
	return width, headings + float64(s.Board.Height), headings
}

// arrange returns each board's top left corner in a grid that is about square, and the grid's far corner.
func arrange(scenes []Scene) (corners []spot, end spot) {
	const mostInOneColumn, columnGap = 3, 1
	var widest, allHeights float64
	for i := range scenes {
		width, height, _ := scenes[i].size()
		widest = max(widest, width)
		allHeights += height + margin
	}
	columns := 1
	if len(scenes) > mostInOneColumn {
		columns = min(len(scenes), max(1, int(math.Round(math.Sqrt(allHeights/(widest+columnGap))))))
	}
	top := margin
	for row := range slices.Chunk(scenes, columns) {
		var tallest float64
		for i := range row {
			_, height, headings := row[i].size()
			corners = append(corners, spot{x: margin + float64(i)*(widest+columnGap), y: top + headings})
			tallest = max(tallest, height)
		}
		top += tallest + margin
	}
	return corners, spot{x: 2*margin + float64(columns)*(widest+columnGap) - columnGap, y: top}
}

// SVG draws the scenes in reading order, as a picture that needs no other file.
// It holds no more of the text than a buffer does.
func SVG(w io.Writer, scenes []Scene, animate bool) error {
	corners, end := arrange(scenes)
	p := picture{bufio.NewWriter(w)}
	p.add(`<svg xmlns="http://www.w3.org/2000/svg" role="img" width="%.0f" height="%.0f" viewBox="0 0 %.0[1]f %.0[2]f">`,
		end.x*cellPixels, end.y*cellPixels)
	p.add("<title>Curling 2.0</title>\n%s\n"+`<rect width="100%%" height="100%%" rx="10" fill="#fff"/>`, svgStyle)
	for i := range scenes {
		s := &scenes[i]
		p.add(`<g transform="scale(%d) translate(%.6g,%.2f)">`, cellPixels, corners[i].x, corners[i].y)
		p.headings(s)
		p.scene(s, animate && len(s.Throws) > 0)
		p.add(`</g>`)
		if err := p.Flush(); err != nil {
			return err
		}
	}
	p.add(`</svg>`)
	return p.Flush()
}

// RouteSVG draws only the throws, to lay over a board that is drawn elsewhere.
func RouteSVG(w io.Writer, s *Scene) error {
	p := picture{bufio.NewWriter(w)}
	p.add(`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 %d %d">`, s.Board.Width, s.Board.Height)
	p.route(s.Throws)
	p.add(`</svg>`)
	return p.Flush()
}

func (s *Scene) fittedHeadings() []string {
	const leastRoom = 13 // cells
	lines := s.headings()
	for i := range lines {
		lines[i] = fitted(lines[i], int(max(float64(s.Board.Width), leastRoom)/captionRunes))
	}
	return lines
}

func (p *picture) headings(s *Scene) {
	lines := s.fittedHeadings()
	for i, line := range lines {
		attributes := `fill="#1d2b3a"`
		if i == 0 && s.Title != "" {
			attributes += ` font-weight="700"`
		}
		p.text(spot{0, -0.4 - headingHeight*float64(len(lines)-1-i)}, 14, attributes, line)
	}
}

func fitted(text string, most int) string {
	if runes := []rune(text); len(runes) > most {
		return string(runes[:most-1]) + "…"
	}
	return text
}

// text is scaled back to pixels, since browsers set tiny fonts badly.
func (p *picture) text(at spot, pixels float64, attributes, label string) {
	p.add(`<text transform="translate(%v) scale(%.5f)" dy=".36em" font-size="%g" %s>%s</text>`,
		at, 1.0/cellPixels, pixels, attributes, html.EscapeString(label))
}

func (p *picture) scene(s *Scene, animate bool) {
	b, gaps := &s.Board, map[grid.Point]bool{}
	p.add(`<rect width="%d" height="%d" rx=".12" fill="#eaf5fc" stroke="#b5d2e6" stroke-width=".03"/>`, b.Width, b.Height)
	var lines strings.Builder
	for x := 1; x < b.Width; x++ {
		fmt.Fprintf(&lines, "M%d 0V%d", x, b.Height)
	}
	for y := 1; y < b.Height; y++ {
		fmt.Fprintf(&lines, "M0 %dH%d", y, b.Width)
	}
	p.add(`<path d="%s" stroke="#d0e4f2" stroke-width=".02"/>`, &lines)
	for _, t := range s.Throws {
		if !t.Won {
			gaps[t.Gap] = true
			p.block(t.Gap, `fill="#d5dde6" stroke="#6b7c90" stroke-width=".03" stroke-dasharray=".1 .07"`, "")
			p.add(`<path d="M%vm-.16 -.16l.32 .32m0 -.32l-.32 .32" stroke="#9aa8b8" stroke-width=".05"/>`, centre(t.Gap))
		}
	}
	for block := range b.EachBlock {
		if !gaps[block] {
			p.block(block, blockPaint, "")
		}
	}
	p.add(`<g transform="translate(%v)"><circle r=".43" fill="#2f7fd1"/><circle r=".3" fill="#fff"/><circle r=".17" fill="#e0424d"/></g>`, centre(b.Goal))
	resting := fmt.Sprintf(`<g transform="translate(%v)">%s</g>`, centre(b.Start), stone)
	if animate {
		p.animation(s, resting)
	} else {
		p.add("%s", resting)
		p.route(s.Throws)
	}
	if s.Illegal != nil {
		way, at := s.Illegal.Direction.Next(grid.Point{}), centre(s.Stone())
		at = spot{at.x + 0.45*float64(way.X), at.y + 0.45*float64(way.Y)}
		p.badge(at, "#d11a2a", fmt.Sprint(s.Illegal.Throw, "!"))
	}
}

const (
	blockPaint = `fill="#44566c" stroke="#44566c" stroke-width=".04"`
	stone      = `<circle r=".36" fill="#77828f"/><circle r=".25" fill="#f5c033"/><rect x="-.15" y="-.05" width=".3" height=".1" rx=".05" fill="#8a6500"/>`
)

func (p *picture) block(at grid.Point, paint, inner string) {
	p.add(`<rect x="%d.07" y="%d.07" width=".86" height=".86" rx=".12" %s>%s</rect>`, at.X, at.Y, paint, inner)
}

// throwColours take turns, so that neighbouring lanes differ.
var throwColours = []string{"#d9480f", "#1c6fd1", "#2b8a3e", "#9c36b5", "#c2255c", "#0b8793", "#a66a00"}

func (p *picture) route(throws []rules.Throw) {
	strokes := layOut(throws)
	for i, s := range strokes {
		colour, base, begin := throwColours[i%len(throwColours)], s.to.toward(s.from, 0.24), s.from
		if i > 0 {
			begin = strokes[i-1].to // it is in another lane after a throw straight back
		}
		dx, dy := (s.to.x-base.x)/2, (s.to.y-base.y)/2
		p.add(`<path d="M%vL%vL%v" fill="none" stroke="%s" stroke-width=".07" stroke-linejoin="round"/>`, begin, s.from, base, colour)
		p.add(`<path d="M%vL%vL%vz" fill="%s"/>`, s.to, spot{base.x - dy, base.y + dx}, spot{base.x + dy, base.y - dx}, colour)
	}
	for i, s := range strokes {
		p.badge(s.number, throwColours[i%len(throwColours)], fmt.Sprint(i+1))
	}
}

func (p *picture) badge(at spot, colour, label string) {
	p.add(`<circle transform="translate(%v)" r=".19" fill="%s" stroke="#fff" stroke-width=".025"/>`, at, colour)
	p.text(at, min(12, 21/float64(len(label))), `fill="#fff" font-weight="700" text-anchor="middle"`, label)
}

// animation slides the stone along the route, and takes each block away as it is hit.
// The route lies over the blocks and under the stone.
func (p *picture) animation(s *Scene, resting string) {
	const pause, perCell, rest = 0.25, 0.09, 1.0 // seconds
	clock, times, places := rest, []float64{0}, []string{centre(s.Board.Start).String()}
	for _, t := range s.Throws {
		arrival := clock + pause + perCell*centre(t.From).distance(centre(t.To))
		times, places = append(times, clock, arrival), append(places, centre(t.From).String(), centre(t.To).String())
		clock = arrival + pause
	}
	total := clock + rest
	keys := make([]string, len(times))
	for i, t := range times {
		keys[i] = fmt.Sprintf("%.6f", t/total)
	}
	loop := fmt.Sprintf(`dur="%.2fs" repeatCount="indefinite"`, total)
	p.add(`<g class="moving">`)
	for i, t := range s.Throws {
		if !t.Won {
			p.block(t.Gap, blockPaint, fmt.Sprintf(`<animate attributeName="opacity" calcMode="discrete" values="1;0" keyTimes="0;%s" %s/>`, keys[2*i+2], loop))
		}
	}
	p.add(`</g><g class="still">%s</g>`, resting)
	p.add(`<circle transform="translate(%s)" r=".3" fill="none" stroke="#77828f" stroke-width=".04"/>`, places[0])
	p.route(s.Throws)
	p.add(`<g class="moving" transform="translate(%s)">%s<animateTransform attributeName="transform" type="translate" values="%s;%v" keyTimes="%s;1" %s/></g>`,
		places[0], stone, strings.Join(places, ";"), centre(s.Stone()), strings.Join(keys, ";"), loop)
}
