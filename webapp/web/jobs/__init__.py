"""Long jobs run in worker processes, so that short requests never wait behind them."""
