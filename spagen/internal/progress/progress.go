// Package progress shows a line on a terminal while slow work runs.
package progress

import (
	"fmt"
	"io"
	"os"
	"sync"
	"time"
)

const (
	patience = time.Second // work that ends sooner shows nothing
	interval = 200 * time.Millisecond
)

// Meter is the line, as in "compiling functions: 12 of 64, 3s". It is safe for
// concurrent use.
type Meter struct {
	mutex       sync.Mutex
	terminal    io.Writer // nil if there is none, or once stopped
	timer       *time.Timer
	began       time.Time
	what        string
	done, total int
	width       int // of what is on the screen
}

// Start shows what is being done, if w is a terminal. Nothing else may write there
// until [Meter.Stop].
func Start(w io.Writer, what string) *Meter {
	if file, ok := w.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
			return start(w, what)
		}
	}
	return &Meter{}
}

func start(terminal io.Writer, what string) *Meter {
	m := &Meter{terminal: terminal, began: time.Now(), what: what}
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.timer = time.AfterFunc(patience, m.draw)
	return m
}

// Next goes on to other work, of so many steps, or of an unknown number if that is 0.
func (m *Meter) Next(what string, steps int) {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.what, m.done, m.total = what, 0, steps
}

// Step counts one step as done.
func (m *Meter) Step() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	m.done++
}

// Stop takes the line away. It can be called again.
func (m *Meter) Stop() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.terminal != nil && m.width > 0 {
		m.show("")
	}
	m.terminal = nil
}

func (m *Meter) draw() {
	m.mutex.Lock()
	defer m.mutex.Unlock()
	if m.terminal == nil {
		return
	}
	count := ""
	if m.total > 1 {
		count = fmt.Sprintf("%d of %d, ", m.done, m.total)
	}
	m.show(fmt.Sprintf("%s: %s%v", m.what, count, time.Since(m.began).Truncate(time.Second)))
	m.timer.Reset(interval)
}

// show erases with blanks, since older Windows consoles know no escape codes.
func (m *Meter) show(line string) {
	fmt.Fprintf(m.terminal, "%-*s\r", m.width, line)
	m.width = len(line)
}
