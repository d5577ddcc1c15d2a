"""Rules for autoscalers, disruption budgets, CronJobs and aggregated APIs."""
