"""Delivering events to webhooks, MQTT, email and chat."""
