//go:build tidy

package spagen

// Generated bindings import simtest, but a new module runs go mod tidy before it has any.
// That command reads files of every build tag, so this import makes it keep what they need.
import _ "github.com/spagen/spu/sim/simtest"
