"""What every calculator is made of: scenarios, their working, fields, dice and wording."""
