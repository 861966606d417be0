package relay

import (
	"fmt"
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// Proxies are the networks whose X-Forwarded-For header is believed.
type Proxies []netip.Prefix

// ParseProxies reads addresses and CIDR ranges.
func ParseProxies(texts []string) (Proxies, error) {
	var proxies Proxies
	for _, text := range texts {
		text = strings.TrimSpace(text)
		network, err := netip.ParsePrefix(text)
		if err != nil {
			address := ParseAddress(text)
			if !address.IsValid() {
				return nil, fmt.Errorf("%q is neither an IP address nor a range such as 10.0.0.0/8", text)
			}
			network = netip.PrefixFrom(address, address.BitLen())
		}
		proxies = append(proxies, network)
	}
	return proxies, nil
}

// ParseAddress reads an IP address with or without a port. It returns the zero address for anything else.
func ParseAddress(text string) netip.Addr {
	address, err := netip.ParseAddr(text)
	if err != nil {
		withPort, _ := netip.ParseAddrPort(text)
		address = withPort.Addr()
	}
	return address.Unmap().WithZone("")
}

// Has reports whether an address is a proxy's.
func (p Proxies) Has(address netip.Addr) bool {
	return slices.ContainsFunc(p, func(network netip.Prefix) bool { return network.Contains(address) })
}

// Visitor returns whom a request is counted against. Each proxy appends the address that it was
// called from, so the header is read from the right, and only as far as proxies wrote it.
func (p Proxies) Visitor(request *http.Request) netip.Addr {
	address := ParseAddress(request.RemoteAddr)
	hops := strings.Join(request.Header.Values("X-Forwarded-For"), ",")
	for hops != "" && p.Has(address) {
		comma := strings.LastIndexByte(hops, ',')
		hop := ParseAddress(strings.TrimSpace(hops[comma+1:]))
		if !hop.IsValid() {
			break
		}
		address, hops = hop, hops[:max(comma, 0)]
	}
	return VisitorAddress(address)
}

// VisitorAddress returns the address that stands for a visitor. With IPv6, one visitor has a whole /64.
func VisitorAddress(address netip.Addr) netip.Addr {
	if address.Is6() {
		return netip.PrefixFrom(address, 64).Masked().Addr()
	}
	return address
}
