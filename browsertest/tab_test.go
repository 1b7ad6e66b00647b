// Package browsertest plays the page in Chromium, both served and as one file, and
// the file in Firefox too. It is a module of its own, to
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
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

var (
	shots              = flag.String("shots", "", "a folder for screenshots")
	program, pageMaker string
)

func TestMain(m *testing.M) {
	dir, err := os.MkdirTemp("", "curling")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(dir)
	program, pageMaker = filepath.Join(dir, "curling.exe"), filepath.Join(dir, "curling-page.exe")
	for path, source := range map[string]string{program: "./cmd/curling", pageMaker: "./cmd/curling-page"} {
		if output, err := exec.Command("go", "build", "-C", "..", "-o", path, source).CombinedOutput(); err != nil {
			log.Panicf("%v\n%s", err, output)
		}
	}
	m.Run()
}

// A tab is a browser showing a page of its own.
type tab struct {
	*testing.T
	ctx     context.Context
	address string
}

// both runs a test on the served page and on the file. Without levels they have the ladder.
func both(t *testing.T, levels string, test func(tab), flags ...string) {
	t.Parallel()
	t.Run("served", func(t *testing.T) {
		address, _ := serve(t, levels, append([]string{"--port", "0"}, flags...)...)
		test(open(t, address))
	})
	t.Run("file", func(t *testing.T) { test(open(t, "file://"+makeFile(t, levels, flags...))) })
}

func withLevels(cmd *exec.Cmd, levels string) *exec.Cmd {
	if levels != "" {
		cmd.Args, cmd.Stdin = append(cmd.Args, "-"), strings.NewReader(levels)
	}
	return cmd
}

func newWorkFile(t *testing.T) string { return filepath.Join(t.TempDir(), "work.json") }

func serve(t *testing.T, levels string, flags ...string) (address string, stop func()) {
	flags = append([]string{"play", "--no-open", "--work", newWorkFile(t)}, flags...) // a later --work wins
	server := withLevels(exec.Command(program, flags...), levels)
	out, _ := server.StdoutPipe()
	if err := server.Start(); err != nil {
		t.Fatal(err)
	}
	stop = sync.OnceFunc(func() { _, _ = server.Process.Kill(), server.Wait() })
	t.Cleanup(stop)
	address, err := bufio.NewReader(out).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	return strings.TrimSpace(address), stop
}

var (
	files     = map[string]string{} // by what they were made from, since each takes a second or two
	filesLock sync.Mutex
)

func makeFile(t *testing.T, levels string, flags ...string) string {
	filesLock.Lock()
	defer filesLock.Unlock()
	key := fmt.Sprint(levels, flags)
	if files[key] == "" {
		path := filepath.Join(filepath.Dir(program), fmt.Sprint(len(files), ".html"))
		if output, err := withLevels(exec.Command(pageMaker, append([]string{"-o", path}, flags...)...), levels).CombinedOutput(); err != nil {
			t.Fatalf("%v\n%s", err, output)
		}
		files[key] = path
	}
	return files[key]
}

// open shows an address in a new browser, with nothing stored.
func open(t *testing.T, address string) tab {
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.Flag("disable-component-update", true),
		chromedp.Flag("disable-quic", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.DisableGPU,
		// Chromium's own toolbar is made of web pages too, which cost a third of these tests' time.
		chromedp.Flag("disable-features", "Translate,InitialWebUI,WebUIReloadButton,WebUIOmniboxPopup,WebUIOmniboxAimPopup,PreloadTopChromeWebUI"))
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	t.Cleanup(cancel)
	ctx, cancel = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(cancel)
	return newTab(t, ctx, address)
}

// another opens the page in a second tab of the same browser.
func (b tab) another() tab { return newTab(b.T, b.ctx, b.address) }

func (b tab) toFront() { b.must(chromedp.Call(b.ctx, page.BringToFront, struct{}{})) }

func (b tab) reload() {
	b.do(chromedp.Reload())
	b.shows("position", "Stone")
}

func newTab(t *testing.T, ctx context.Context, address string) tab {
	ctx, cancel := chromedp.NewContext(ctx)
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

	b := tab{t, ctx, address}
	b.must(nil, chromedp.Do(ctx, chromedp.EmulateViewport(1200, 780), chromedp.Navigate(b.address))) // the browser lives as long as this context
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
	ctx, cancel := context.WithTimeout(b.ctx, 20*time.Second)
	defer cancel()
	b.must(nil, chromedp.Do(ctx, steps...))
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

func (b tab) run(script string) {
	b.Helper()
	b.do(chromedp.Evaluate[chromedp.Void](script))
}

func (b tab) click(selector string) {
	b.Helper()
	b.do(chromedp.Click(chromedp.CSS(selector)))
}

func (b tab) press(keys string) { b.do(chromedp.KeyEvent(keys)) }

// fill types over what a field holds.
func (b tab) fill(selector, text string) {
	b.run(fmt.Sprintf(`(f => { f.focus(); f.select(); })(document.querySelector(%q))`, selector))
	b.press(text)
}

func (b tab) paste(text string) {
	b.click("#open-keep")
	b.do(chromedp.SetValue(chromedp.CSS("#pasted"), text))
	b.click("#load")
}

// hasBoard waits for the address to hold a board, which is written as in a link.
func (b tab) hasBoard(board string) {
	b.Helper()
	b.until(fmt.Sprintf(`new URLSearchParams(location.hash.slice(1)).get("board") === %q`, board))
}

// stays checks that an expression is true, and still is once stray input has had time to act.
func (b tab) stays(expression string) {
	b.Helper()
	b.until(expression)
	time.Sleep(300 * time.Millisecond)
	if !evaluate[bool](b, "!!("+expression+")") {
		b.Fatalf("no longer true: %s\n%s", expression, evaluate[string](b, "location.hash"))
	}
}

// middle returns the middle of an element on the screen.
func (b tab) middle(selector string) (float64, float64) {
	at := evaluate[[2]float64](b, fmt.Sprintf(`(r => [r.x + r.width / 2, r.y + r.height / 2])(document.querySelector(%q).getBoundingClientRect())`, selector))
	return at[0], at[1]
}

// doubleClick leaves the first click time to act, as a hand does.
func (b tab) doubleClick(selector string) {
	x, y := b.middle(selector)
	b.do(chromedp.MouseClickXY(x, y))
	time.Sleep(120 * time.Millisecond)
	b.do(chromedp.MouseClickXY(x, y, chromedp.ClickCount(2)))
}

func (b tab) mouse(kind input.DispatchMouseEventType, x, y float64) {
	b.do(chromedp.MouseEvent(kind, x, y, chromedp.ButtonLeft, chromedp.ClickCount(1)))
}

func (b tab) phone(width int64) {
	b.do(chromedp.EmulateViewport(width, 720, chromedp.EmulateMobile, chromedp.EmulateTouch), chromedp.Reload())
	b.shows("best", `\d`)
}

// downloaded clicks a button, and returns the path and the text of the file that comes.
func (b tab) downloaded(selector, name string) (path, text string) {
	path = filepath.Join(b.TempDir(), name)
	b.must(chromedp.CallBrowser(b.ctx, browser.SetDownloadBehavior, browser.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: filepath.Dir(path)}))
	b.click(selector)
	for {
		if content, _ := os.ReadFile(path); len(content) > 0 {
			return path, string(content)
		}
		b.must(nil, b.ctx.Err())
		time.Sleep(20 * time.Millisecond)
	}
}

// cell returns the middle of a cell on the screen.
func (b tab) cell(x, y int) (float64, float64) {
	at := evaluate[[2]float64](b, fmt.Sprintf(`(p => [p.x, p.y])(new DOMPoint(%d.5, %d.5).matrixTransform(rink.getScreenCTM()))`, x, y))
	return at[0], at[1]
}

func (b tab) clickCell(x, y int) { b.do(chromedp.MouseClickXY(b.cell(x, y))) }

func (b tab) drag(fromX, fromY, toX, toY int) {
	x0, y0 := b.cell(fromX, fromY)
	x1, y1 := b.cell(toX, toY)
	b.mouse("mousePressed", x0, y0)
	b.mouse("mouseMoved", x1, y1)
	b.mouse("mouseReleased", x1, y1)
}

// touch puts fingers down, moves them and lifts them. Each is x, y and then where it goes.
func (b tab) touch(fingers ...[4]float64) {
	at := func(part float64) (points []*input.TouchPoint) {
		for _, f := range fingers {
			points = append(points, &input.TouchPoint{X: f[0] + (f[2]-f[0])*part, Y: f[1] + (f[3]-f[1])*part})
		}
		return points
	}
	for _, touch := range []input.DispatchTouchEventParams{
		{Type: "touchStart", TouchPoints: at(0)}, {Type: "touchMove", TouchPoints: at(0.5)}, {Type: "touchMove", TouchPoints: at(1)},
		{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}},
	} {
		b.must(chromedp.Call(b.ctx, input.DispatchTouchEvent, touch))
	}
}

func (b tab) swipe(dx, dy float64) {
	x, y := b.middle("#viewport")
	b.touch([4]float64{x, y, x + dx, y + dy})
}

func (b tab) prefer(feature, value string) {
	b.must(chromedp.Call(b.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: []*emulation.MediaFeature{{Name: feature, Value: value}}}))
}

func (b tab) shoot(name string) {
	if *shots != "" {
		time.Sleep(500 * time.Millisecond) // for animations to end
		image, err := chromedp.Run(b.ctx, chromedp.CaptureScreenshot())
		b.must(nil, err)
		b.must(nil, os.WriteFile(filepath.Join(*shots, name+"-"+filepath.Base(b.Name())+".png"), image, 0o666))
	}
}
