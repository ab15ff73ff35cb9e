## A critically damped spring, which covers 97% of a step in its time.
class Spring:
	var value := NAN
	var _rate := 0.0

	func follow(goal: float, time: float, delta: float) -> float:
		if is_nan(value) or time <= 0.0:
			value = goal
			_rate = 0.0
			return value
		var omega := 2.0 * exp(1.0) / time
		var decay := exp(-omega * delta)
		var push := (_rate + omega * (value - goal)) * delta
		_rate = (_rate - omega * push) * decay
		value = goal + (value - goal + push) * decay
		return value

	## The short way round.
	func follow_angle(goal: float, time: float, delta: float) -> float:
		value = goal + angle_difference(goal, value)
		return wrapf(follow(goal, time, delta), -PI, PI)
