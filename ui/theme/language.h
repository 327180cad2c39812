#pragma once

#include <QTranslator>

namespace patchbay {

/// Gives the application its translations. Made once, before any widget.
class Language : public QObject
{
    Q_OBJECT

public:
    enum class Choice { System, English, SimplifiedChinese };
    Q_ENUM(Choice)

    Language();
    ~Language() override;

    Choice choice() const { return m_choice; }
    /// It is remembered.
    void choose(Choice choice);

    /// The first of the user's languages that Patchbay has, or else English.
    static Choice preferredIn(const QStringList &uiLanguages);

signals:
    /// Whatever has been put into words must be made again.
    void changed();

private:
    void apply();

    Choice m_choice;
    QTranslator m_inProcess;
    QTranslator m_qt;
};

} // namespace patchbay
