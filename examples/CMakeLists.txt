# Built with the tests. The standalone contest solutions are built by the tests that check them.
