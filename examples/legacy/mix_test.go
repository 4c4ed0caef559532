package legacy

import (
	"math"
	"math/rand/v2"
	"os"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/spagen/spu/sim/simtest"
)

func TestMixVoice(t *testing.T) {
	code, err := os.ReadFile("spu/mix.o")
	require.NoError(t, err)
	random := rand.New(rand.NewPCG(1, 2))
	for samples := 0; samples <= 160; samples += 8 {
		gain := int16(random.Uint32())
		mix, voice, want := make([]int16, samples), make([]int16, samples), make([]int16, samples)
		for i := range samples {
			mix[i], voice[i] = int16(random.Uint32()), int16(random.Uint32())
			want[i] = int16(min(max(int(mix[i])+int(voice[i])*int(gain)>>15, math.MinInt16), math.MaxInt16))
		}
		simtest.Call(t, simtest.Object{Code: code}, "mixVoice", mix, voice, gain, samples)
		require.Equal(t, want, mix)
	}
}
