// Package site tells where in the user's Go source the builder was called from,
// and which Go variable receives the result.
//
// It is asked once for every instruction, so it must be cheap. A call stack is a
// path in a tree of program counters, and each node is resolved once: to a line
// by the runtime, and to a column and a name by parsing the file. The runtime
// knows no columns, so calls of one function on one line are told apart by the
// order in which they first run, which is the order in which Go evaluates them.
package site

import (
	"maps"
	"path"
	"runtime"
	"slices"
	"strings"

	"github.com/spagen/spu/pipeline/ir"
	"github.com/spagen/spu/pipeline/mach"
)

// Site is a call in the user's source.
type Site struct {
	Pos  *ir.Pos
	Name string // the variable that the call's result goes to, if any
}

// Tracker finds the sites of one module. It is not safe for concurrent use.
type Tracker struct {
	library string // the folder of package spagen
	home    string // the folder of the first file seen
	stack   []uintptr
	nodes   map[edge]*node
	seen    map[occurrence]int
	files   map[string]*file // by the runtime's path
	named   map[string]*file // by the name in positions
}

type node struct {
	Site
	user *node // the innermost frame in the user's code: this one or a caller
}

type edge struct {
	caller *node
	pc     uintptr
}

type occurrence struct {
	caller *node
	file   *file
	line   int
	callee string
}

// NewTracker makes a Tracker that names files relative to the user's current one.
func NewTracker() *Tracker {
	_, self, _, _ := runtime.Caller(0)
	t := &Tracker{
		library: path.Dir(path.Dir(path.Dir(self))),
		stack:   make([]uintptr, 32),
		nodes:   map[edge]*node{},
		seen:    map[occurrence]int{},
		files:   map[string]*file{},
		named:   map[string]*file{},
	}
	for _, pc := range t.callers() {
		if frame := frameAt(pc); t.isUser(frame) {
			t.home = path.Dir(frame.File)
			break
		}
	}
	return t
}

// Here is the innermost call in progress that lies outside package spagen and
// the libraries below it.
func (t *Tracker) Here() Site {
	stack := t.callers()
	var n *node
	for i := len(stack) - 1; i > 0; i-- {
		e := edge{n, stack[i]}
		if n = t.nodes[e]; n == nil {
			n = t.resolve(e, stack[i-1])
			t.nodes[e] = n
		}
	}
	return n.Site
}

// Source is the text of a file that a position names, or nil.
func (t *Tracker) Source(name string) []byte {
	if f := t.named[name]; f != nil {
		return f.text
	}
	return nil
}

// Paths lists where the files that positions name are on this machine.
func (t *Tracker) Paths() []string { return slices.Sorted(maps.Keys(t.files)) }

func (t *Tracker) callers() []uintptr {
	for {
		const skip = 3 // runtime.Callers, this function and its caller
		if n := runtime.Callers(skip, t.stack); n < len(t.stack) {
			return t.stack[:n]
		}
		t.stack = make([]uintptr, 2*len(t.stack))
	}
}

func (t *Tracker) resolve(e edge, calleePC uintptr) *node {
	frame, n := frameAt(e.pc), &node{}
	var outer Site
	if e.caller != nil {
		n.Site, n.user = e.caller.Site, e.caller.user
	}
	if n.user != nil {
		outer = n.user.Site
	}
	if !t.isUser(frame) {
		// A library makes many values in one call, and few of them are the result.
		if path.Dir(frame.File) != t.library {
			n.Name = ""
		}
		return n
	}
	f := t.fileOf(frame)
	key := occurrence{e.caller, f, frame.Line, baseName(frameAt(calleePC).Function)}
	c := f.find(key.line, key.callee, t.seen[key])
	t.seen[key]++
	n.Pos = &ir.Pos{Pos: mach.Pos{File: f.name, Line: int32(frame.Line), Col: c.col}, From: outer.Pos, Via: "called"}
	n.Name, n.user = c.result, n
	if c.returned && e.caller != nil && e.caller.user == e.caller {
		n.Name = outer.Name
	}
	return n
}

func (t *Tracker) isUser(frame runtime.Frame) bool {
	if strings.HasPrefix(frame.File, t.library+"/") {
		return strings.HasSuffix(frame.File, "_test.go")
	}
	pkg := packageOf(frame.Function)
	return pkg != "runtime" && pkg != "testing"
}

// fileOf names a file in a way that is the same on every machine.
func (t *Tracker) fileOf(frame runtime.Frame) *file {
	f := t.files[frame.File]
	if f == nil {
		f = readFile(frame.File)
		if f.name = path.Base(frame.File); path.Dir(frame.File) != t.home {
			f.name = packageOf(frame.Function) + "/" + f.name
		}
		t.files[frame.File], t.named[f.name] = f, f
	}
	return f
}

func frameAt(pc uintptr) runtime.Frame {
	frame, _ := runtime.CallersFrames([]uintptr{pc}).Next()
	return frame
}

// packageOf turns "a.b/c.T.M" into "a.b/c".
func packageOf(function string) string {
	dir, rest := path.Split(function)
	name, _, _ := strings.Cut(rest, ".")
	return dir + name
}

// baseName turns "a.b/c.T[...].M" into "M".
func baseName(function string) string {
	function = strings.TrimSuffix(function, "[...]")
	return function[strings.LastIndexByte(function, '.')+1:]
}
