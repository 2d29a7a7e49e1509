modes:
  standard:
    stages: [[gatekeeper, alignment-detector, flow-simulator]]
  quick:
    stages: [[gatekeeper], [alignment-detector]]
    stop_at_veto: true
