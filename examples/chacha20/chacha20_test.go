package chacha20

import (
	"encoding/binary"
	"encoding/hex"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/chacha20"
)

func firstBlock(key, nonce []byte, counter uint32) []uint32 {
	state := make([]uint32, 16)
	_, _ = binary.Decode(slices.Concat([]byte("expand 32-byte k"), key, make([]byte, 4), nonce), binary.LittleEndian, state)
	state[12] = counter
	return state
}

func TestAgainstCrypto(t *testing.T) {
	random := rand.NewChaCha8([32]byte{})
	for chunks := range 6 {
		key, nonce, data := make([]byte, 32), make([]byte, 12), make([]byte, 256*chunks)
		for _, b := range [][]byte{key, nonce, data} {
			_, _ = random.Read(b)
		}
		cipher, err := chacha20.NewUnauthenticatedCipher(key, nonce)
		require.NoError(t, err)
		cipher.SetCounter(7)
		want := make([]byte, len(data))
		cipher.XORKeyStream(want, data)

		Chacha20Xor(t, data, firstBlock(key, nonce, 7), int32(chunks))
		assert.Equal(t, want, data, "%d chunks", chunks)
	}
}

// The start of ChaCha8's well-known stream for a key and a nonce of zeros.
func TestEightRounds(t *testing.T) {
	stream := make([]byte, 256)
	Chacha8Xor(t, stream, firstBlock(make([]byte, 32), make([]byte, 12), 0), 1)
	assert.Equal(t, "3e00ef2f895f40d67f5bb8e81f09a5a1", hex.EncodeToString(stream[:16]))
}
