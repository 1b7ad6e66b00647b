package browsertest

import (
	"bufio"
	"context"
	"encoding/json"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

type object = map[string]any

// A firefox is a session of WebDriver BiDi, which Firefox speaks by itself.
type firefox struct {
	*testing.T
	ctx    context.Context
	socket *websocket.Conn
	tab    string
}

func startFirefox(t *testing.T) firefox {
	path, err := exec.LookPath("firefox-esr")
	if err != nil {
		path = "firefox"
	}
	ctx, cancel := context.WithTimeout(context.Background(), 2*time.Minute)
	cmd := exec.CommandContext(ctx, path, "--headless", "--offline", "--no-remote", "--profile", t.TempDir(), "--remote-debugging-port", "0")
	messages, _ := cmd.StderrPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait(); cancel() })
	for lines := bufio.NewScanner(messages); lines.Scan(); {
		if address, ok := strings.CutPrefix(lines.Text(), "WebDriver BiDi listening on "); ok {
			socket, _, err := websocket.Dial(ctx, address+"/session", nil)
			if err != nil {
				t.Fatal(err)
			}
			f := firefox{T: t, ctx: ctx, socket: socket}
			f.call("session.new", object{"capabilities": object{}})
			t.Cleanup(func() { f.call("browser.close", object{}) })
			var tab struct{ Context string }
			if err := json.Unmarshal(f.call("browsingContext.create", object{"type": "tab"}), &tab); err != nil {
				t.Fatal(err)
			}
			f.tab = tab.Context
			return f
		}
	}
	t.Fatal("Firefox gave no address")
	return firefox{}
}

func (f firefox) call(method string, params object) (result json.RawMessage) {
	var reply struct {
		Message string
		Result  json.RawMessage
	}
	err := wsjson.Write(f.ctx, f.socket, object{"id": 1, "method": method, "params": params})
	if err == nil {
		err = wsjson.Read(f.ctx, f.socket, &reply)
	}
	if err != nil || reply.Message != "" {
		f.Fatal(method, err, reply.Message)
	}
	return reply.Result
}

func (f firefox) open(address string) {
	f.call("browsingContext.navigate", object{"context": f.tab, "url": address, "wait": "complete"})
}

func (f firefox) shows(words string) {
	f.Helper()
	question := object{"expression": "document.body.innerText", "target": object{"context": f.tab}, "awaitPromise": false}
	for deadline := time.Now().Add(30 * time.Second); ; time.Sleep(50 * time.Millisecond) {
		text := f.call("script.evaluate", question)
		if strings.Contains(string(text), words) {
			return
		}
		if time.Now().After(deadline) {
			f.Fatalf("%q never shows in %s", words, text)
		}
	}
}

func (f firefox) press(keys string) {
	var actions []object
	for _, key := range keys {
		for _, kind := range []string{"keyDown", "keyUp"} {
			actions = append(actions, object{"type": kind, "value": string(key)})
		}
	}
	keyboard := object{"type": "key", "id": "keys", "actions": actions}
	f.call("input.performActions", object{"context": f.tab, "actions": []object{keyboard}})
}

func TestTheFileInFirefox(t *testing.T) {
	const up, right, down = "\ue013", "\ue014", "\ue015"
	address := "file://" + makeFile(t, levels)
	f := startFirefox(t)
	f.open(address)
	f.shows("Throw the stone")
	f.press(down + "h")
	f.shows("Throw right. The goal is 2 throws away")
	f.open(address)
	f.shows("Your throw")
	f.press(right + up)
	f.shows("won in 3 throws, with help. That is the best")
}
