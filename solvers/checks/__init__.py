"""Plain tests of a solution that several genres share. Nothing here knows of CP-SAT or of the models."""
