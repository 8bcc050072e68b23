// Wine 8 lacks the socket option TCP_KEEPALIVE, which Windows has, and so fails each connection that asks for it.
process.binding("tcp_wrap").TCP.prototype.setKeepAlive = () => 0;
