"""A schedule for one dish or a whole meal: graphs to jobs, jobs to times, times to a timeline."""
