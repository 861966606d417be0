package tests

import (
	"bytes"
	"compress/zlib"
	"crypto/aes"
	"crypto/cipher"
	"crypto/ecdsa"
	"crypto/elliptic"
	"crypto/hkdf"
	"crypto/rand"
	"crypto/sha256"
	"crypto/x509"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"slices"
	"strings"
)

var inviteText = base64.RawURLEncoding

func inviteMust[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// invitePeer is a visitor to a live table, written from docs/developers/invitations.md and free to break its rules.
type invitePeer struct {
	cipher  cipher.AEAD
	topic   string
	private *ecdsa.PrivateKey
	key     string
}

type invitePage struct {
	Role  string `json:"role"`
	Index int    `json:"index"`
	Text  string `json:"text"`
	Proof string `json:"proof"`
}

func newInvitePeer() *invitePeer {
	private := inviteMust(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))
	return &invitePeer{private: private, key: inviteText.EncodeToString(inviteMust(private.PublicKey.Bytes()))}
}

// follow takes the table's keys from its link.
func (p *invitePeer) follow(link string) *invitePeer {
	_, fragment, _ := strings.Cut(link, "#live=1.")
	secret, host, _ := strings.Cut(fragment, ".")
	derived := inviteMust(hkdf.Key(sha256.New, inviteMust(inviteText.DecodeString(secret)), inviteMust(inviteText.DecodeString(host)), "hoshi live 1", 54))
	p.cipher = inviteMust(cipher.NewGCM(inviteMust(aes.NewCipher(derived[:32]))))
	p.topic = "hoshi-" + hex.EncodeToString(derived[32:48])
	return p
}

func (p *invitePeer) sign(text string) string {
	digest := sha256.Sum256([]byte(p.topic + " " + text))
	r, s, err := ecdsa.Sign(rand.Reader, p.private, digest[:])
	if err != nil {
		panic(err)
	}
	return inviteText.EncodeToString(slices.Concat(r.FillBytes(make([]byte, 32)), s.FillBytes(make([]byte, 32))))
}

// pages signs a log.
func (p *invitePeer) pages(role, log string) (pages []invitePage) {
	for text := range slices.Chunk([]byte(log), 800) {
		index := len(pages)
		pages = append(pages, invitePage{role, index, string(text), p.sign(fmt.Sprintf("page %s %d %s", role, index, text))})
	}
	return pages
}

// message seals a message with some pages. members add to the usual ones, or replace them.
func (p *invitePeer) message(members map[string]any, pages ...invitePage) string {
	body := map[string]any{"version": 1, "key": p.key, "have": map[string]int{"host": 0, "guest": 0}, "pages": append([]invitePage{}, pages...)}
	for name, value := range members {
		body[name] = value
	}
	nonce := []byte(rand.Text()[:12])
	plain := p.sign("message "+tableQuote(body)) + " " + tableQuote(body)
	return inviteText.EncodeToString(p.cipher.Seal(nonce, nonce, []byte(plain), nil))
}

func (p *invitePeer) read(message string) string {
	sealed := inviteMust(inviteText.DecodeString(message))
	return string(inviteMust(p.cipher.Open(nil, sealed[:12], sealed[12:], nil)))
}

// invitePack packs a parcel's JSON.
func invitePack(parcel string) string {
	var packed bytes.Buffer
	writer := zlib.NewWriter(&packed)
	inviteMust(writer.Write([]byte(parcel)))
	writer.Close()
	return inviteText.EncodeToString(packed.Bytes())
}

// inviteParcel packs a game of Go between Ann and Bo, with further members.
func inviteParcel(size int, actions, members string) string {
	return invitePack(fmt.Sprintf(`{"record":{"format":"hoshi-record","version":1,"game":"go","size":%d,"players":{"black":"Ann","white":"Bo"},"actions":%s},%s}`,
		size, tableQuote(strings.Fields(actions)), members))
}

// identity is the peer's key pair as a browser stores it.
func (p *invitePeer) identity() map[string]string {
	return map[string]string{"key": p.key, "private": inviteText.EncodeToString(inviteMust(x509.MarshalPKCS8PrivateKey(p.private)))}
}
