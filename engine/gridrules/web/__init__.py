"""The two browser apps. Nothing here is public, their routes included."""
