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
	"cmp"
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
	Pos      *ir.Pos
	Variable     // that the last value which the call makes goes to, if any
	Step     int // tells apart the ways from the call to the tracker

	InLibrary bool // the call is of a library, and not of the builder
	results   *[]Variable
}

// Results lists the variables that the call is assigned to. A blank one has no name.
func (s Site) Results() []Variable {
	if s.results == nil {
		return nil
	}
	return *s.results
}

// Variable is a Go variable, in one call of its function.
type Variable struct {
	Name     string
	Declared mach.Pos
}

// Tracker finds the sites of one module. It is not safe for concurrent use.
type Tracker struct {
	library string // the folder of package spagen
	home    string // the folder of the first file seen
	pinned  Site
	stack   []uintptr
	edges   []edge
	frames  map[uintptr]*frame
	nodes   map[edge]*node
	seen    map[occurrence]int
	calls   map[activation]*mach.Call
	files   map[string]*file // by the runtime's path
	named   map[string]*file // by the name in positions
}

type node struct {
	Site
	user   *node  // the innermost frame in the user's code: this one or a caller
	callee string // what the user's code calls there, as written

	inLibrary *ir.Pos // of all that the callee makes, if that is a library
}

// An activation is one run of a function of the user's.
type activation struct {
	caller   *node
	function string
}

// An edge is one call. Calls that Go has inlined on one line can share their pc,
// so those are told apart by the real call inside or, for a function literal,
// which may hold many, by its name.
type edge struct {
	caller     *node
	pc, inside uintptr
	literal    string
}

// frame is what the runtime says of a pc.
type frame struct {
	file, pkg, function string
	line                int
	inlined, literal    bool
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
		frames:  map[uintptr]*frame{},
		nodes:   map[edge]*node{},
		seen:    map[occurrence]int{},
		calls:   map[activation]*mach.Call{},
		files:   map[string]*file{},
		named:   map[string]*file{},
	}
	for _, pc := range t.callers() {
		if frame := t.frameAt(pc); t.isUser(frame) {
			t.home = path.Dir(frame.file)
			break
		}
	}
	return t
}

// Here is the innermost call in progress that lies outside package spagen and
// the libraries below it.
func (t *Tracker) Here() Site {
	if t.pinned.Pos != nil {
		return t.pinned
	}
	stack := t.callers()
	t.edges = t.edges[:0]
	physical := stack[0]
	for i, pc := range stack[1:] {
		e := edge{pc: pc}
		switch callee := t.frameAt(stack[i]); {
		case !callee.inlined:
			physical = pc
		case callee.literal:
			e.literal = callee.function
		default:
			e.inside = physical
		}
		t.edges = append(t.edges, e)
	}
	var n *node
	for i, e := range slices.Backward(t.edges) {
		e.caller = n
		if n = t.nodes[e]; n == nil {
			n = t.resolve(e, t.frameAt(stack[i]).function)
			t.nodes[e] = n
		}
	}
	return n.Site
}

// Pin makes Here give s, unless that is the zero Site.
func (t *Tracker) Pin(s Site) (before Site) {
	before, t.pinned = t.pinned, s
	return before
}

// Source is the text of a file that a position names, or nil.
func (t *Tracker) Source(name string) []byte {
	if f := t.named[name]; f != nil {
		return f.text
	}
	return nil
}

// Paths lists where the files that positions name are on this machine.
func (t *Tracker) Paths() []string {
	var paths []string
	for _, name := range slices.Sorted(maps.Keys(t.files)) {
		paths = append(paths, onDisk(name))
	}
	return paths
}

func (t *Tracker) callers() []uintptr {
	for {
		const skip = 3 // runtime.Callers, this function and its caller
		if n := runtime.Callers(skip, t.stack); n < len(t.stack) {
			return t.stack[:n]
		}
		t.stack = make([]uintptr, 2*len(t.stack))
	}
}

func (t *Tracker) resolve(e edge, callee string) *node {
	frame, n := t.frameAt(e.pc), &node{}
	if e.caller != nil {
		n.Site, n.user = e.caller.Site, e.caller.user
	}
	n.Step = len(t.nodes)
	direct := e.caller != nil && e.caller.user == e.caller
	if !t.isUser(frame) {
		t.enterLibrary(n, frame, direct)
		return n
	}
	f := t.fileOf(frame)
	key := occurrence{e.caller, f, frame.line, callee}
	c := f.find(key.line, key.callee, t.seen[key])
	t.seen[key]++
	in := t.callOf(e.caller, frame, direct)
	n.Pos = &ir.Pos{Pos: mach.Pos{File: f.name, Line: int32(frame.line), Col: c.col, In: in}}
	var results []Variable
	for _, r := range c.results {
		results = append(results, Variable{r.name, mach.Pos{File: f.name, Line: r.line, In: in}})
	}
	if direct && c.returns == 1 {
		results = e.caller.Results()
	} else if direct && c.returns > 1 && c.returns == len(e.caller.Results()) {
		results = e.caller.Results()[c.operand:][:1]
	}
	n.user, n.callee, n.results, n.Variable, n.InLibrary = n, c.callee, &results, Variable{}, false
	if len(results) == 1 {
		n.Variable = results[0]
	}
	return n
}

// enterLibrary describes a frame of ours. Direct says that the user's code called it.
func (t *Tracker) enterLibrary(n *node, frame *frame, direct bool) {
	library := strings.TrimPrefix(path.Dir(frame.file), t.library)
	if direct && (library == "/dma" || library == "/vmath") {
		if user := n.user; user.inLibrary == nil {
			at := user.Pos.Pos
			at.In = &mach.Call{Kind: mach.LibraryCall, Name: library[1:] + "." + frame.function, At: at}
			user.inLibrary = &ir.Pos{Pos: at}
		}
		n.Pos = n.user.inLibrary
	}
	n.InLibrary = n.InLibrary || library != ""
	// In the other libraries, the last value of a call is seldom its result.
	if library != "" && !strings.HasPrefix(library, "/vmath") {
		n.Variable = Variable{}
	}
}

// callOf gives the call of the function that runs in a frame of the user's.
func (t *Tracker) callOf(caller *node, frame *frame, direct bool) *mach.Call {
	if caller == nil || caller.user == nil {
		return nil
	}
	key := activation{caller, frame.function}
	if t.calls[key] == nil {
		c := &mach.Call{Name: frame.function, At: caller.user.Pos.Pos}
		if frame.literal && direct {
			c.Name = cmp.Or(caller.callee, c.Name)
		} else if frame.literal {
			c.Kind, c.Name = mach.BodyCall, ""
		}
		t.calls[key] = c
	}
	return t.calls[key]
}

func (t *Tracker) isUser(frame *frame) bool {
	if strings.HasPrefix(frame.file, t.library+"/") {
		return strings.HasSuffix(frame.file, "_test.go")
	}
	return frame.pkg != "runtime" && frame.pkg != "testing"
}

// fileOf names a file in a way that is the same on every machine.
func (t *Tracker) fileOf(frame *frame) *file {
	f := t.files[frame.file]
	if f == nil {
		f = readFile(onDisk(frame.file))
		if f.name = path.Base(frame.file); path.Dir(frame.file) != t.home {
			f.name = frame.pkg + "/" + f.name
		}
		t.files[frame.file], t.named[f.name] = f, f
	}
	return f
}

func (t *Tracker) frameAt(pc uintptr) *frame {
	if t.frames[pc] == nil {
		at, _ := runtime.CallersFrames([]uintptr{pc}).Next()
		// A function is named as in a.b/c.T[...].M, or a.b/c.F.func1.2 for a literal.
		dir, rest := path.Split(strings.TrimSuffix(at.Function, "[...]"))
		parts := strings.Split(rest, ".")
		name := parts[len(parts)-1]
		t.frames[pc] = &frame{
			file: at.File, line: at.Line, pkg: dir + parts[0], function: name,
			inlined: at.Func == nil, literal: strings.Trim(strings.TrimPrefix(name, "func"), "0123456789") == "",
		}
	}
	return t.frames[pc]
}
