// Package browsertest plays the page in Chromium. It is a module of its own, to
// keep the browser driver out of the library's go.mod.
package browsertest

import (
	"bufio"
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
)

var (
	shots   = flag.String("shots", "", "a folder for screenshots")
	program string
)

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "curling")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	program = filepath.Join(dir, "curling.exe")
	if output, err := exec.Command("go", "build", "-C", "..", "-o", program, "./cmd/curling").CombinedOutput(); err != nil {
		log.Panicf("%v\n%s", err, output)
	}
	m.Run()
}

// A tab is a browser showing a server of its own.
type tab struct {
	*testing.T
	ctx     context.Context
	address string
}

// open serves the levels, if there are any, and opens the page.
func open(t *testing.T, levels string, flags ...string) tab {
	server := exec.Command(program, append([]string{"play", "--port", "0", "--no-open"}, flags...)...)
	if levels != "" {
		server.Args, server.Stdin = append(server.Args, "-"), strings.NewReader(levels)
	}
	out, _ := server.StdoutPipe()
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = server.Process.Kill(), server.Wait() })
	address, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}

	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.DisableGPU)
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewContext(ctx)
	messages, closed := chromedp.Console(ctx), make(chan struct{})
	t.Cleanup(func() { cancel(); <-closed })
	go func() {
		defer close(closed)
		for m, err := range messages {
			if err != nil {
				return
			}
			if m.Type == chromedp.ConsoleException || strings.Contains(m.Text, "Content Security Policy") {
				t.Errorf("the console says: %s", m.Text)
			}
		}
	}()

	b := tab{t, ctx, strings.TrimSpace(address)}
	b.do(chromedp.EmulateViewport(1200, 780), chromedp.Navigate(b.address))
	b.until(`document.querySelector("#position").textContent`)
	return b
}

func (b tab) must(_ any, err error) {
	b.Helper()
	if err != nil {
		b.Fatal(err)
	}
}

func (b tab) do(steps ...chromedp.Action[chromedp.Void]) {
	b.Helper()
	b.must(nil, chromedp.Do(b.ctx, steps...))
}

func evaluate[T any](b tab, expression string) T {
	b.Helper()
	value, err := chromedp.Run(b.ctx, chromedp.Evaluate[T](expression))
	b.must(nil, err)
	return value
}

// until waits for an expression to be true.
func (b tab) until(expression string) {
	b.Helper()
	for deadline := time.Now().Add(20 * time.Second); !evaluate[bool](b, "!!("+expression+")"); time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			b.Fatalf("never true: %s\n%s", expression, evaluate[string](b, `location.hash + "\n" + document.querySelector("#panel").innerText`))
		}
	}
}

// shows waits for an element's text to match a pattern.
func (b tab) shows(id, pattern string) {
	b.Helper()
	b.until(fmt.Sprintf(`new RegExp(%q).test(document.getElementById(%q)?.textContent)`, pattern, id))
}

func (b tab) click(selector string) { b.do(chromedp.Click(chromedp.CSS(selector))) }
func (b tab) press(keys string)     { b.do(chromedp.KeyEvent(keys)) }

// cell returns the middle of a cell on the screen.
func (b tab) cell(x, y int) (float64, float64) {
	at := evaluate[[2]float64](b, fmt.Sprintf(`(p => [p.x, p.y])(new DOMPoint(%d.5, %d.5).matrixTransform(rink.getScreenCTM()))`, x, y))
	return at[0], at[1]
}

func (b tab) clickCell(x, y int) { b.do(chromedp.MouseClickXY(b.cell(x, y))) }

func (b tab) drag(fromX, fromY, toX, toY int) {
	x0, y0 := b.cell(fromX, fromY)
	x1, y1 := b.cell(toX, toY)
	b.do(chromedp.MouseEvent("mousePressed", x0, y0, chromedp.ButtonLeft, chromedp.ClickCount(1)),
		chromedp.MouseEvent("mouseMoved", x1, y1, chromedp.ButtonLeft),
		chromedp.MouseEvent("mouseReleased", x1, y1, chromedp.ButtonLeft, chromedp.ClickCount(1)))
}

func (b tab) swipe(dx, dy float64) {
	x, y := b.cell(3, 1)
	for _, touch := range []input.DispatchTouchEventParams{
		{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: x, Y: y}}},
		{Type: "touchMove", TouchPoints: []*input.TouchPoint{{X: x + dx, Y: y + dy}}},
		{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}},
	} {
		b.must(chromedp.Call(b.ctx, input.DispatchTouchEvent, touch))
	}
}

func (b tab) prefer(feature, value string) {
	b.must(chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: feature, Value: value}}}))
}

func (b tab) shoot(name string) {
	if *shots != "" {
		time.Sleep(500 * time.Millisecond) // for animations to end
		image, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		b.must(nil, err)
		b.must(nil, os.WriteFile(filepath.Join(*shots, name+".png"), image, 0o666))
	}
}
