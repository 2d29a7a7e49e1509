"""What each `does` of `knowledge/apis/` means. A handler takes a Site and gives the call's result."""
